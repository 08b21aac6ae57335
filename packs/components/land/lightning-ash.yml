name: Lightning-Struck Ash
type: component
img: systems/clan-crowe/icons/lightning-tree.svg
system:
  description: <p>A straight length from a tree that the sky chose. A shaft made of it hums before a storm.</p>
