name: Path of the Well
type: ability
img: systems/clan-crowe/icons/well.svg
system:
  identifier: path-of-the-well
  description: <p>Charms sung over water, to draw out poison and knit flesh. Its moves are three things that it can
    do. For any other, say what you attempt and roll this Path against the GM's difficulty.</p> <p><em>An example of
    ours, not from the house rules.</em></p>
  kind: path
  moves:
    knit:
      order: 1
      name: Knit Flesh
      img: systems/clan-crowe/icons/healing.svg
      aim: ally
      against: difficulty
      difficulty: 1
      does: heal
      levels: 1
      uses: 2
      per: day
    cleanse:
      order: 2
      name: Draw Out Poison
      img: systems/clan-crowe/icons/water-drop.svg
      aim: ally
      against: difficulty
      difficulty: 0
      does: cure
      condition: poisoned
      words: The poison runs out with the water.
    bless:
      order: 3
      name: Bless with Water
      img: systems/clan-crowe/icons/holy-water.svg
      aim: ally
      against: difficulty
      difficulty: 0
      does: condition
      condition: blessed
      uses: 1
      per: fight
