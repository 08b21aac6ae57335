name: Crow Shape
type: ability
img: systems/clan-crowe/icons/raven.svg
system:
  identifier: crow-shape
  description: <p>You put on black feathers and fly. At leisure the change needs no roll. Roll this ability to keep
    your own mind through a long flight.</p> <p><em>An example of ours, not from the house rules.</em></p>
  kind: supernatural
  moves:
    change:
      order: 1
      name: Take Wing
      aim: self
      against: difficulty
      difficulty: 0
      does: words
      words: You are a crow before anyone can lay a hand on you.
    harry:
      order: 2
      name: Go for the Eyes
      img: systems/clan-crowe/icons/crow-dive.svg
      aim: foe
      against: defense
      does: damage
      condition: bleeding
