name: Oak Druid
type: chosen
img: systems/clan-crowe/icons/holy-oak.svg
sort: 6000
prototypeToken:
  name: Oak Druid
  actorLink: true
  disposition: 1
  sight:
    enabled: true
  texture:
    src: systems/clan-crowe/icons/holy-oak.svg
  bar1:
    attribute: vitality
system:
  kind: trueChosen
  patron: The Dagda
  practitioner: true
  attributes:
    body: -1
    instinct: 0
    will: 1
    intelligence: 2
  notes: <p>Twenty years in the grove taught you fire and letters. The GM must allow your Magic Paths.</p>
items:
  - $from: skills/occult
    system:
      level: 3
  - $from: skills/healing
    system:
      level: 2
  - $from: skills/sling
    system:
      level: 2
  - $from: skills/lore
    system:
      level: 1
  - $from: skills/dodge
    system:
      level: 1
  - $from: skills/law
    system:
      level: 1
  - $from: skills/club
    system:
      level: 0
  - $from: skills/awareness
    system:
      level: 0
  - $from: skills/survival
    system:
      level: 0
  - $from: skills/poetry
    system:
      level: 0
  - $from: abilities/second-sight
    system:
      level: 1
  - $from: abilities/path-of-the-need-fire
    system:
      level: 2
  - $from: abilities/path-of-ogham
    system:
      level: 1
  - $from: abilities/wonder
    system:
      tie: What lies under the hollow hills
      level: 1
  - $from: abilities/fear
    system:
      tie: An omen that I have told to nobody
      level: 0
  - $from: abilities/geas
  - $from: arms/sling
  - $from: arms/staff
  - $from: arms/clothes
  - $from: arms/healers-bag
