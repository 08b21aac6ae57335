name: The Harp of Quiet Halls
type: artifact
img: systems/clan-crowe/icons/harp.svg
system:
  description: "<p>A battered travelling harp. While it is played in earnest, nobody who hears it can be the first to
    draw a blade. Tick its bonus when you pay to activate it, or among a move's options.</p>"
  readyMade: true
  power: 3
  usefulness: 3
  costKind: activation
  features:
    subtle:
      name: Subtle
      kind: subtle
      order: 1
      points: 2
    multipleEffects:
      name: Multiple Effects
      kind: multipleEffects
      order: 2
      power: 1
      detail: It never goes out of tune.
    increasedCost:
      name: Increased Cost
      kind: increasedCost
      order: 3
      points: 1
  modifiers:
    trait:
      target: trait
      trait: Poetry
      value: 2
      use: off
  moves:
    quiet:
      order: 1
      name: Quiet the Hall
      trait: Poetry
      untrained: true
      aim: foe
      ranged: true
      against: trait
      againstTrait: Will
      does: words
      words: While the harp plays, they cannot be the first to draw a blade.
