name: Ember in the Horn
type: artifact
img: systems/clan-crowe/icons/hunting-horn.svg
system:
  description: <p>A stoppered cow's horn holding a coal from the clan's first hearth. Breathe on it, and it lights a
    fire in any weather.</p>
  readyMade: true
  power: 1
  usefulness: 1
  costKind: activation
  features:
    reducedCost:
      name: Reduced Cost
      kind: reducedCost
      order: 1
      points: 1
    maintenance:
      name: Maintenance
      kind: maintenance
      order: 2
      points: 1
      intervalDays: 7
      detail: Feed it a pinch of dry peat.
  moves:
    kindle:
      order: 1
      name: Kindle a Fire
      img: systems/clan-crowe/icons/campfire.svg
      aim: self
      against: nothing
      does: words
      words: A fire catches and holds, whatever the wind and rain.
