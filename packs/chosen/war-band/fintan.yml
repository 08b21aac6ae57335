name: Fintan of the Mists
type: chosen
img: systems/clan-crowe/assets/tokens/fintan.svg
prototypeToken:
  name: Fintan
  actorLink: true
  disposition: 1
  displayName: 50
  displayBars: 50
  lockRotation: true
  sight:
    enabled: true
  texture:
    src: systems/clan-crowe/assets/tokens/fintan.svg
  bar1:
    attribute: vitality
system:
  kind: trueChosen
  pantheon: tuatha
  patron: Manannán mac Lir
  practitioner: true
  inPlay: true
  attributes:
    body: -1
    instinct: 0
    will: 2
    intelligence: 1
  notes: <p>He rowed into a sea fog as a boy and came back the same evening, nine years older. He does not say who
    taught him.</p> <p><strong>In a fight:</strong> keep back with the Sling, put a Cloak of Mist on those in front,
    or use Lead Astray on a foe. <strong>Afterwards:</strong> he is the band's healer.</p>
items:
  - $from: skills/healing
    system:
      level: 3
  - $from: skills/occult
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
  - $from: skills/poetry
    system:
      level: 1
  - $from: skills/club
    system:
      level: 0
  - $from: skills/awareness
    system:
      level: 0
  - $from: skills/seafaring
    system:
      level: 0
  - $from: skills/law
    system:
      level: 0
  - $from: arms/sling
  - $from: arms/staff
  - $from: arms/clothes
  - $from: arms/healers-bag
  - $from: abilities/second-sight
    system:
      level: 1
  - $from: abilities/path-of-mists
    system:
      level: 2
  - $from: abilities/wonder
    system:
      level: 1
  - $from: abilities/fear
    system:
      tie: The fog will want me back
      level: 0
  - $from: abilities/geas
    system:
      description: <p>He may never refuse to tend a wound, even an enemy's.</p>
