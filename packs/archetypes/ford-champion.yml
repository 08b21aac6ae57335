name: Ford Champion
type: chosen
img: systems/clan-crowe/icons/spears.svg
sort: 1000
prototypeToken:
  name: Ford Champion
  actorLink: true
  disposition: 1
  sight:
    enabled: true
  texture:
    src: systems/clan-crowe/icons/spears.svg
  bar1:
    attribute: vitality
system:
  kind: bloodline
  patron: Lugh
  attributes:
    body: 2
    instinct: 1
    will: 0
    intelligence: -1
  notes: <p>When the clan's cattle are at stake, you stand in the water and take all comers, one at a time.</p>
items:
  - $from: skills/spear
    system:
      level: 3
  - $from: skills/shield
    system:
      level: 2
  - $from: skills/athletics
    system:
      level: 2
  - $from: skills/dodge
    system:
      level: 1
  - $from: skills/throwing
    system:
      level: 1
  - $from: skills/intimidation
    system:
      level: 1
  - $from: skills/charioteering
    system:
      level: 0
  - $from: skills/brawling
    system:
      level: 0
  - $from: skills/awareness
    system:
      level: 0
  - $from: skills/law
    system:
      level: 0
  - $from: abilities/battle-fury
  - $from: abilities/salmon-leap
  - $from: abilities/pride
    system:
      tie: No foe has crossed while I stood
      level: 2
  - $from: abilities/love
    system:
      tie: My foster-brother, who serves another clan
      level: 0
  - $from: abilities/geas
  - $from: arms/spear
  - $from: arms/round-shield
  - $from: arms/javelin
  - $from: arms/heavy-padded-armour
