name: Path of the Well
type: ability
img: systems/clan-crowe/icons/well.svg
system:
  identifier: path-of-the-well
  description: <p>Charms sung over water, to draw out poison and knit flesh. Roll this Path against the GM's difficulty;
    the GM may allow it as a healing roll.</p> <p><em>An example of ours, not from the house rules.</em></p>
  kind: path
