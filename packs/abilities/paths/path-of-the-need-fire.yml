name: Path of the Need-Fire
type: ability
img: systems/clan-crowe/icons/campfire.svg
system:
  identifier: path-of-the-need-fire
  description: <p>The new fire of Bealtaine, drilled from oak when every hearth is cold. Its moves are two things that
    it can do. For any other, say what you attempt and roll this Path against the GM's difficulty.</p> <p><em>An
    example of ours, not from the house rules.</em></p>
  kind: path
  moves:
    kindle:
      order: 1
      name: Loose the Fire
      img: systems/clan-crowe/icons/fireball.svg
      aim: foe
      ranged: true
      against: defense
      does: damage
      manoeuvre: 2
      condition: burning
      passion: 1
    between:
      order: 2
      name: Between Two Fires
      img: systems/clan-crowe/icons/fire-ring.svg
      aim: ally
      against: difficulty
      difficulty: 1
      does: condition
      condition: warded
      words: They pass through the smoke as the herds do, and harm slides off them.
      reach: 2
      uses: 1
      per: day
