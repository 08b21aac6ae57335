name: Barrow Wight
type: npc
img: systems/clan-crowe/assets/tokens/barrow-wight.svg
prototypeToken:
  name: Barrow Wight
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/barrow-wight.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 1
    instinct: -1
    will: 3
    intelligence: 0
  scale:
    extraScratches: 2
  notes: <p>A dead king who has counted his grave goods and found one missing. It never dodges, and goes back to sleep
    if the thing is returned.</p>
items:
  - $from: skills/sword
    system:
      level: 2
  - $from: skills/intimidation
    system:
      level: 3
  - $from: skills/lore
    system:
      level: 2
  - $from: arms/short-sword
  - $from: arms/bronze-scale
  - $from: components/barrow-gold
