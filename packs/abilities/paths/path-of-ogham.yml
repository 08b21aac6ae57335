name: Path of Ogham
type: ability
img: systems/clan-crowe/icons/rune-stone.svg
system:
  identifier: path-of-ogham
  description: <p>Ogma's letters, notched in wood and stone, which make true what they say. Its moves are two things
    that it can do. For any other, say what you attempt and roll this Path against the GM's difficulty.</p> <p><em>An
    example of ours, not from the house rules.</em></p>
  kind: path
  moves:
    bar:
      order: 1
      name: Bar the Way
      img: systems/clan-crowe/icons/crossed-chains.svg
      aim: foe
      ranged: true
      against: trait
      againstTrait: Intelligence
      does: condition
      condition: bound
      words: A notched withe lies in their road, and their feet will not cross it.
      uses: 1
      per: fight
    name:
      order: 2
      name: Name the Blade
      img: systems/clan-crowe/icons/sword-brandish.svg
      aim: ally
      against: difficulty
      difficulty: 0
      does: condition
      condition: blessed
      words: The weapon learns its name, and wants to earn it.
      uses: 2
      per: day
