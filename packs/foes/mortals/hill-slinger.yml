name: Hill Slinger
type: npc
img: systems/clan-crowe/assets/tokens/hill-slinger.svg
prototypeToken:
  name: Hill Slinger
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/hill-slinger.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: -1
    instinct: 1
    will: 0
    intelligence: 0
  mortal: true
  breaks: hurt
  notes: <p>Never seen until the first stone lands. <strong>Tactic:</strong> start him hidden, so that his targets are
    surprised and cannot Parry. It takes [[/trait Awareness Good]] to find him. He may run at the first Hurt.</p>
    <p><strong>The ready band wins</strong> 99% against six, 60% against eight, 75% against six in ambush.</p>
items:
  - $from: skills/sling
    system:
      level: 1
  - $from: skills/dodge
    system:
      level: 1
  - $from: skills/stealth
    system:
      level: 1
  - $from: skills/knife
    system:
      level: -1
  - $from: arms/sling
  - $from: arms/dagger
  - $from: arms/clothes
