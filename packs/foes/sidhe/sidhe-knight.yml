_id: gQQxSxdKN8EsPeab
name: Sídhe Knight
type: npc
img: systems/clan-crowe/assets/tokens/sidhe-knight.svg
prototypeToken:
  name: Sídhe Knight
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/sidhe-knight.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 0
    instinct: 3
    will: 2
    intelligence: 1
  leader: true
  notes: <p>Beautiful, courteous and a little bored. <strong>Tactic:</strong> it is never unaware, and Dodges almost
    anything, so strike in a round when it attacks. It is a leader, and its hounds may leave when it falls.</p>
    <p><strong>The ready band wins</strong> 75% against three, 70% against one with six Red-Eared Hounds.</p>
items:
  - $from: skills/spear
    system:
      level: 2
  - $from: skills/dodge
    system:
      level: 2
  - $from: skills/bow
    system:
      level: 2
  - $from: skills/riding
    system:
      level: 3
  - $from: skills/occult
    system:
      level: 2
  - $from: arms/spear
  - $from: arms/hunting-bow
  - $from: arms/bronze-scale
  - $from: abilities/eyes-on-the-back-of-the-head
  - $from: components/sidhe-silver
