name: The Watchman's Pin
type: artifact
img: systems/clan-crowe/icons/raven.svg
system:
  description: <p>A cloak pin with a crow's head, which pecks its wearer when something nearby is out of place.
    Apprentices make one to prove their hands.</p>
  readyMade: true
  power: 1
  usefulness: 1
  modifiers:
    trait:
      target: trait
      trait: Awareness
      value: 1
      use: always
