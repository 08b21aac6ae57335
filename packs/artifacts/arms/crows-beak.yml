name: Crow's Beak
type: artifact
img: systems/clan-crowe/icons/barbed-spear.svg
system:
  description: <p>A black spear that takes a little of its bearer's blood as its fee. It hangs dead in a timid hand.
    Tick its bonus against a foe who has turned to run.</p>
  readyMade: true
  power: 4
  usefulness: 3
  form: weapon
  modifier: 4
  skill: Spear
  delivery: melee
  throwable: true
  features:
    alternateCost:
      name: Alternate Cost
      kind: alternateCost
      order: 1
      pays: health
    multipleEffects:
      name: Multiple Effects
      kind: multipleEffects
      order: 2
      power: 2
      detail: Its point turns toward the throat of a fleeing foe.
    requirement:
      name: Requirements
      kind: requirement
      order: 3
      points: 1
      trait: Will
      comparison: atLeast
      threshold: 1
  modifiers:
    attack:
      target: attack
      value: 1
      use: off
      itemOnly: true
