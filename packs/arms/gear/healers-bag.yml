name: Healer's Bag
type: gear
img: systems/clan-crowe/icons/swap-bag.svg
system:
  description: "<p>Bog moss, honey, gut thread and a bone needle: enough to tend everyone's Scratches after a fight.</p>"
