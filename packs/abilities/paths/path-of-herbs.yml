name: Path of Herbs
type: ability
img: systems/clan-crowe/icons/herbs-bundle.svg
system:
  identifier: path-of-herbs
  description: <p>What Airmed could gather again, after her father scattered the herbs from her cloak. Its moves are two
    things that it can do. For any other, say what you attempt and roll this Path against the GM's difficulty.</p>
    <p><em>An example of ours, not from the house rules.</em></p>
  kind: path
  moves:
    poultice:
      order: 1
      name: Airmed's Poultice
      img: systems/clan-crowe/icons/bandage-roll.svg
      aim: ally
      against: difficulty
      difficulty: 1
      does: heal
      levels: 1
      uses: 2
      per: day
    bane:
      order: 2
      name: Breath of Henbane
      img: systems/clan-crowe/icons/poison-bottle.svg
      aim: foe
      ranged: false
      against: trait
      againstTrait: Body
      does: condition
      condition: poisoned
      uses: 2
      per: fight
