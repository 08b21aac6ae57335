name: Chip of the Stone of Fál
type: component
img: systems/clan-crowe/icons/menhir.svg
system:
  countsAs: 3
  description: <p>The stone at Tara cries out under a true king. This sliver of it only murmurs, and not for everyone.</p>
