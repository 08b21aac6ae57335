name: The Cauldron of the Host
type: artifact
img: systems/clan-crowe/icons/cauldron.svg
system:
  description: <p>It feeds an army from a handful of barley, and its broth closes wounds. Tick its bonus when you pay to
    activate it.</p>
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
