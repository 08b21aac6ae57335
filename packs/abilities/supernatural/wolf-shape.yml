name: Wolf Shape
type: ability
img: systems/clan-crowe/icons/wolf-head.svg
system:
  identifier: wolf-shape
  description: <p>You leave your clothes under a stone and run on four feet. At leisure the change needs no roll.</p>
    <p><em>An example of ours, not from the house rules.</em></p>
  kind: supernatural
  moves:
    change:
      order: 1
      name: Run as a Wolf
      aim: self
      against: difficulty
      difficulty: 0
      does: words
      words: You are a wolf between one stride and the next.
    rend:
      order: 2
      name: Rend
      img: systems/clan-crowe/icons/fangs.svg
      aim: foe
      against: defense
      does: damage
      manoeuvre: 1
      condition: bleeding
