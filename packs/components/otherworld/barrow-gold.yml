name: Barrow Gold
type: component
img: systems/clan-crowe/icons/gold-nuggets.svg
system:
  description: <p>It lay on a dead king's breast until he forgot his own name. He has not forgotten the gold.</p>
