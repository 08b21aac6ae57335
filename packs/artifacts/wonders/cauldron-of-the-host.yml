name: The Cauldron of the Host
type: artifact
img: systems/clan-crowe/icons/cauldron.svg
system:
  description:
    "<p>It feeds an army from a handful of barley, and its broth closes wounds. Tick its bonus when you pay to
    activate it, or among a move's options.</p>"
  readyMade: true
  power: 5
  usefulness: 5
  costKind: activation
  features:
    reducedCost:
      name: Reduced Cost
      kind: reducedCost
      order: 1
      points: 2
    maintenance:
      name: Maintenance
      kind: maintenance
      order: 2
      points: 2
      intervalDays: 7
      detail: Give a full meal from it to a stranger, and ask no name.
  modifiers:
    trait:
      target: trait
      trait: Healing
      value: 2
      use: off
  moves:
    broth:
      order: 1
      name: Healing Broth
      trait: Healing
      untrained: true
      aim: ally
      against: difficulty
      difficulty: -1
      does: heal
      levels: 2
      uses: 1
      per: day
    feast:
      order: 2
      name: Feed the Host
      img: systems/clan-crowe/icons/hot-meal.svg
      aim: self
      against: nothing
      does: words
      words: Everyone who comes to it eats their fill, however many they are.
