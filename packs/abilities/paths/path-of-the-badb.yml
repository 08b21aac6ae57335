name: Path of the Badb
type: ability
img: systems/clan-crowe/icons/raven.svg
system:
  identifier: path-of-the-badb
  description: "<p>The crow's arts of war: omens, dread and the cry that empties a man of courage. Its moves are two
    things that it can do. For any other, say what you attempt and roll this Path against the GM's difficulty.</p>
    <p><em>An example of ours, not from the house rules.</em></p>"
  kind: path
  moves:
    shriek:
      order: 1
      name: Shriek over the Host
      img: systems/clan-crowe/icons/screaming.svg
      aim: foe
      ranged: true
      against: trait
      againstTrait: Will
      does: condition
      condition: frightened
      reach: 3
      uses: 1
      per: fight
    wash:
      order: 2
      name: Washer at the Ford
      img: systems/clan-crowe/icons/bleeding-eye.svg
      aim: foe
      ranged: true
      against: trait
      againstTrait: Will
      does: condition
      condition: bleeding
      words: They see you wring out their own shirt, and an old scar opens.
      uses: 1
      per: fight
