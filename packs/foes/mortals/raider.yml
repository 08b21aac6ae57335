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
  notes:
    <p>Came for cattle, and would like to live to eat them. Throws a javelin, closes with the sword, and may run once
    half of his side is down.</p> <p>For the four ready Chosen, one raider each is an easy fight. Against two each they
    win three times in four.</p>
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
