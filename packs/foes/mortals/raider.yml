name: Raider
type: npc
img: systems/clan-crowe/assets/tokens/raider.svg
prototypeToken:
  name: Raider
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/raider.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 0
    instinct: 0
    will: 0
    intelligence: 0
  mortal: true
  breaks: half
  notes: <p>Came for cattle, and would like to live to eat them. <strong>Tactic:</strong> he throws a javelin and closes
    with the sword. Raiders may run once half are down, so finish a few rather than wound them all.</p> <p><strong>The
    ready band wins</strong> 99% against four, 75% against eight, 85% against six in ambush.</p>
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
