name: The Cailleach's Hailstone
type: component
img: systems/clan-crowe/icons/frozen-orb.svg
system:
  countsAs: 2
  description: <p>It does not melt in the forge. A blade quenched beside it keeps its edge for a lifetime.</p>
