name: Boiled Leather
type: armour
img: systems/clan-crowe/icons/leather-vest.svg
system:
  description: "<p>Ox hide hardened in hot wax. Only the best armour worn counts, so padding under it adds nothing.</p>
    <p><em>Figures: ours, not from the house rules.</em></p>"
  rating: 1
