name: War Poet
type: chosen
img: systems/clan-crowe/icons/lyre.svg
sort: 5000
prototypeToken:
  name: War Poet
  actorLink: true
  disposition: 1
  sight:
    enabled: true
  texture:
    src: systems/clan-crowe/icons/lyre.svg
  bar1:
    attribute: vitality
system:
  kind: trueChosen
  patron: Brigid
  attributes:
    body: -1
    instinct: 0
    will: 2
    intelligence: 1
  notes: <p>You speak for the clan before the spears fly. Your praise mends friends, and your scorn draws blood.</p>
items:
  - $from: skills/poetry
    system:
      level: 3
  - $from: skills/persuasion
    system:
      level: 2
  - $from: skills/dodge
    system:
      level: 2
  - $from: skills/law
    system:
      level: 1
  - $from: skills/lore
    system:
      level: 1
  - $from: skills/sword
    system:
      level: 1
  - $from: skills/leadership
    system:
      level: 0
  - $from: skills/healing
    system:
      level: 0
  - $from: skills/awareness
    system:
      level: 0
  - $from: skills/riding
    system:
      level: 0
  - $from: abilities/blistering-satire
    system:
      level: 2
  - $from: abilities/healing-hands
    system:
      level: 1
  - $from: abilities/loyalty
    system:
      tie: The good name of Clan Crowe
      level: 1
  - $from: abilities/vengeance
    system:
      tie: The king who would not pay for my poem
      level: 0
  - $from: abilities/noble-fosterage
  - $from: arms/short-sword
  - $from: arms/light-padded-armour
  - $from: arms/torc
