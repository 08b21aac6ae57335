name: Fian Hunter
type: chosen
img: systems/clan-crowe/icons/stag-head.svg
sort: 2000
prototypeToken:
  name: Fian Hunter
  actorLink: true
  disposition: 1
  sight:
    enabled: true
  texture:
    src: systems/clan-crowe/icons/stag-head.svg
  bar1:
    attribute: vitality
system:
  kind: trueChosen
  patron: Flidais
  attributes:
    body: 0
    instinct: 2
    will: 0
    intelligence: 0
  notes: <p>You summer in the woods with bow and hound, and see the raiders a day before they see you.</p>
items:
  - $from: skills/bow
    system:
      level: 3
  - $from: skills/hunting
    system:
      level: 2
  - $from: skills/dodge
    system:
      level: 2
  - $from: skills/stealth
    system:
      level: 1
  - $from: skills/awareness
    system:
      level: 1
  - $from: skills/survival
    system:
      level: 1
  - $from: skills/knife
    system:
      level: 0
  - $from: skills/athletics
    system:
      level: 0
  - $from: skills/poetry
    system:
      level: 0
  - $from: skills/riding
    system:
      level: 0
  - $from: abilities/above-normal-reactions
  - $from: abilities/loyalty
    system:
      tie: Those who share my fire
      level: 1
  - $from: abilities/wonder
    system:
      tie: The white hind that I once let go
      level: 0
  - $from: abilities/night-eyes
  - $from: arms/hunting-bow
  - $from: arms/dagger
  - $from: arms/light-padded-armour
  - $from: arms/rope
