name: Wonder-Smith
type: chosen
img: systems/clan-crowe/icons/anvil.svg
sort: 4000
prototypeToken:
  name: Wonder-Smith
  actorLink: true
  disposition: 1
  sight:
    enabled: true
  texture:
    src: systems/clan-crowe/icons/anvil.svg
  bar1:
    attribute: vitality
system:
  kind: trueChosen
  patron: Goibniu
  attributes:
    body: 1
    instinct: -1
    will: 0
    intelligence: 2
  notes: "<p>You go to war for what it leaves behind: a giant's tooth, sky iron, and a winter's work.</p>"
items:
  - $from: skills/crafts
    system:
      level: 3
  - $from: skills/club
    system:
      level: 2
  - $from: skills/lore
    system:
      level: 2
  - $from: skills/occult
    system:
      level: 1
  - $from: skills/shield
    system:
      level: 1
  - $from: skills/brawling
    system:
      level: 1
  - $from: skills/dodge
    system:
      level: 0
  - $from: skills/persuasion
    system:
      level: 0
  - $from: skills/athletics
    system:
      level: 0
  - $from: skills/healing
    system:
      level: 0
  - $from: abilities/forge-wisdom
  - $from: abilities/hands-of-goibniu
  - $from: abilities/pride
    system:
      tie: Nothing of my making has ever broken
      level: 1
  - $from: abilities/wonder
    system:
      tie: How the sídhe work their silver
      level: 1
  - $from: arms/smiths-hammer
  - $from: arms/round-shield
  - $from: arms/heavy-padded-armour
  - $from: arms/smiths-tools
