name: Crow Shape
type: ability
img: systems/clan-crowe/icons/raven.svg
system:
  identifier: crow-shape
  description: <p>You put on black feathers and fly. Roll this ability to change in haste, or to keep your own mind
    through a long flight.</p> <p><em>An example of ours, not from the house rules.</em></p>
  kind: supernatural
