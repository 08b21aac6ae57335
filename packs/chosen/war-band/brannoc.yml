name: Brannoc the Red
type: chosen
img: systems/clan-crowe/assets/tokens/brannoc.svg
prototypeToken:
  name: Brannoc
  actorLink: true
  disposition: 1
  displayName: 50
  displayBars: 50
  lockRotation: true
  sight:
    enabled: true
  texture:
    src: systems/clan-crowe/assets/tokens/brannoc.svg
  bar1:
    attribute: vitality
system:
  kind: trueChosen
  pantheon: tuatha
  patron: The Morrígan
  inPlay: true
  attributes:
    body: 2
    instinct: 0
    will: 1
    intelligence: -1
  notes: <p>A crow stood on his chest all night after his first battle, and in the morning he got up. He has gone in
    front ever since.</p> <p><strong>In a fight:</strong> charge with the Battle Axe and tick Battle Fury. Attacking
    leaves him only a reflex until the next round, but with his Body and armour he can afford it.</p>
items:
  - $from: skills/axe
    system:
      level: 3
  - $from: skills/shield
    system:
      level: 2
  - $from: skills/brawling
    system:
      level: 2
  - $from: skills/intimidation
    system:
      level: 1
  - $from: skills/athletics
    system:
      level: 1
  - $from: skills/dodge
    system:
      level: 0
  - $from: skills/throwing
    system:
      level: 0
  - $from: skills/leadership
    system:
      level: 0
  - $from: skills/awareness
    system:
      level: 0
  - $from: skills/survival
    system:
      level: 0
  - $from: skills/riding
    system:
      level: -1
  - $from: arms/battle-axe
  - $from: arms/round-shield
  - $from: arms/javelin
  - $from: arms/heavy-padded-armour
  - $from: arms/war-horn
  - $from: abilities/battle-fury
  - $from: abilities/loyalty
  - $from: abilities/vengeance
    system:
      tie: The raiders who burnt my father's hall
  - $from: abilities/quick-to-anger
