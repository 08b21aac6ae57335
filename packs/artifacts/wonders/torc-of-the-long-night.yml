name: The Torc of the Long Night
type: artifact
img: systems/clan-crowe/icons/necklace.svg
system:
  description: <p>Twisted silver, cold to the touch. In the dark its wearer knows where everything is. It feeds on
    resolve, so even a mortal sentry can wear it.</p>
  readyMade: true
  power: 2
  usefulness: 3
  features:
    alternateCost:
      name: Alternate Cost
      kind: alternateCost
      order: 1
      pays: willpower
    requirement:
      name: Requirements
      kind: requirement
      order: 2
      points: 2
      detail: It works only between dusk and dawn.
  modifiers:
    instinct:
      target: instinct
      value: 1
      use: always
    neverUnaware:
      target: neverUnaware
      value: 1
      use: always
