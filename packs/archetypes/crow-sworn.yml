name: Crow-Sworn
type: chosen
img: systems/clan-crowe/icons/crow-dive.svg
sort: 3000
prototypeToken:
  name: Crow-Sworn
  actorLink: true
  disposition: 1
  sight:
    enabled: true
  texture:
    src: systems/clan-crowe/icons/crow-dive.svg
  bar1:
    attribute: vitality
system:
  kind: trueChosen
  patron: The Morrígan
  attributes:
    body: 1
    instinct: 1
    will: 1
    intelligence: -1
  notes: <p>You were left for dead and the crows passed you by. Now you carry a sword for their queen.</p>
items:
  - $from: skills/sword
    system:
      level: 3
  - $from: skills/intimidation
    system:
      level: 2
  - $from: skills/shield
    system:
      level: 2
  - $from: skills/dodge
    system:
      level: 1
  - $from: skills/leadership
    system:
      level: 1
  - $from: skills/awareness
    system:
      level: 1
  - $from: skills/brawling
    system:
      level: 0
  - $from: skills/occult
    system:
      level: 0
  - $from: skills/stealth
    system:
      level: 0
  - $from: skills/riding
    system:
      level: 0
  - $from: abilities/crow-shape
    system:
      level: 1
  - $from: abilities/heros-shout
    system:
      level: 1
  - $from: abilities/vengeance
    system:
      tie: Those who left me on the field
      level: 2
  - $from: abilities/fear
    system:
      tie: The day that she calls in the debt
      level: -1
  - $from: abilities/quick-to-anger
  - $from: arms/short-sword
  - $from: arms/round-shield
  - $from: arms/heavy-padded-armour
  - $from: arms/war-horn
