name: Second Sight
type: ability
img: systems/clan-crowe/icons/third-eye.svg
system:
  identifier: second-sight
  description: <p>You see the Otherworld showing through this one. Roll this ability to pierce a glamour. It also gives
    +1 to Awareness when you tick it against something uncanny.</p> <p><em>An example of ours, not from the house
    rules.</em></p>
  kind: supernatural
  modifiers:
    awareness:
      target: trait
      trait: Awareness
      value: 1
      use: off
