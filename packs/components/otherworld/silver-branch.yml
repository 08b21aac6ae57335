name: Twig of the Silver Branch
type: component
img: systems/clan-crowe/icons/tree-branch.svg
system:
  countsAs: 2
  description: <p>It comes from an apple tree of Emain, beyond the sea. Shaken, it rings so sweetly that the wounded fall asleep.</p>
