name: Raiding Party
type: npc
img: systems/clan-crowe/assets/tokens/raiding-party.svg
prototypeToken:
  name: Raiding Party
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  width: 2
  height: 2
  texture:
    src: systems/clan-crowe/assets/tokens/raiding-party.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 0
    instinct: 0
    will: 0
    intelligence: 0
  mortal: true
  troop: 10
  breaks: half
  notes:
    <p>Ten raiders on one token. <strong>Tactic:</strong> every one of them strikes, and any Hurt fells the foremost.
    Heavy blows are wasted on them, and moves that reach several are not. They may run once half are down.</p>
    <p><strong>The ready band wins</strong> 80% against one.</p>
items:
  - $from: skills/sword
    system:
      level: 1
  - $from: skills/throwing
    system:
      level: 0
  - $from: skills/dodge
    system:
      level: 0
  - $from: skills/shield
    system:
      level: 0
  - $from: skills/brawling
    system:
      level: 0
  - $from: skills/stealth
    system:
      level: 0
  - $from: arms/short-sword
  - $from: arms/javelin
    system:
      quantity: 2
  - $from: arms/round-shield
  - $from: arms/light-padded-armour
