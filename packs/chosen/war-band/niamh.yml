name: Niamh Swiftspear
type: chosen
img: systems/clan-crowe/assets/tokens/niamh.svg
prototypeToken:
  name: Niamh
  actorLink: true
  disposition: 1
  displayName: 50
  displayBars: 50
  lockRotation: true
  sight:
    enabled: true
  texture:
    src: systems/clan-crowe/assets/tokens/niamh.svg
  bar1:
    attribute: vitality
system:
  kind: trueChosen
  pantheon: tuatha
  patron: Lugh
  inPlay: true
  attributes:
    body: 0
    instinct: 2
    will: 0
    intelligence: 0
  notes: <p>She outran the king's horses at the harvest games, and a shining stranger in the crowd laughed and gave her
    his spear.</p> <p><strong>In a fight:</strong> offer a First Strike, which her Instinct usually wins, or throw a
    Javelin from the bank. She wears little armour, so let her Dodge when she is outnumbered.</p>
items:
  - $from: skills/spear
    system:
      level: 3
  - $from: skills/dodge
    system:
      level: 2
  - $from: skills/throwing
    system:
      level: 2
  - $from: skills/athletics
    system:
      level: 2
  - $from: skills/awareness
    system:
      level: 1
  - $from: skills/stealth
    system:
      level: 1
  - $from: skills/hunting
    system:
      level: 0
  - $from: skills/charioteering
    system:
      level: 0
  - $from: skills/sword
    system:
      level: 0
  - $from: skills/brawling
    system:
      level: -1
  - $from: arms/spear
  - $from: arms/javelin
  - $from: arms/short-sword
    system:
      equipped: false
  - $from: arms/light-padded-armour
  - $from: abilities/above-normal-reactions
  - $from: abilities/lightning-speed
  - $from: abilities/pride
    system:
      level: 1
  - $from: abilities/love
    system:
      tie: My small brother, who copies all I do
