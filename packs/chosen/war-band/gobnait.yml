name: Gobnait the Smith
type: chosen
img: systems/clan-crowe/assets/tokens/gobnait.svg
prototypeToken:
  name: Gobnait
  actorLink: true
  disposition: 1
  displayName: 50
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/gobnait.svg
  bar1:
    attribute: vitality
system:
  kind: bloodline
  pantheon: tuatha
  patron: Goibniu
  inPlay: true
  attributes:
    body: 1
    instinct: -1
    will: 0
    intelligence: 2
  notes: <p>Goibniu was her grandmother's grandfather, and no fire has ever burnt her. She goes with the war band to see
    how her work holds up.</p> <p><strong>In a fight:</strong> Parry with the shield, then answer with the hammer.
    <strong>At the forge:</strong> she has all three skills that design needs, and her abilities make her the one to
    build artifacts.</p>
items:
  - $from: skills/crafts
    system:
      level: 3
  - $from: skills/lore
    system:
      level: 2
  - $from: skills/occult
    system:
      level: 2
  - $from: skills/club
    system:
      level: 2
  - $from: skills/shield
    system:
      level: 1
  - $from: skills/brawling
    system:
      level: 0
  - $from: skills/dodge
    system:
      level: 0
  - $from: skills/persuasion
    system:
      level: 0
  - $from: skills/law
    system:
      level: 0
  - $from: skills/healing
    system:
      level: 0
  - $from: arms/smiths-hammer
  - $from: arms/round-shield
  - $from: arms/boiled-leather
  - $from: arms/smiths-tools
  - $from: abilities/hands-of-goibniu
  - $from: abilities/forge-wisdom
  - $from: abilities/pride
    system:
      tie: Nothing I make shall fail its bearer
      level: 2
  - $from: abilities/loyalty
    system:
      level: 0
