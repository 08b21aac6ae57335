name: Bronze Scale
type: armour
img: systems/clan-crowe/icons/scale-mail.svg
system:
  description: "<p>An heirloom of an older age, green at the edges and loud at every step.</p> <p><em>Figures: ours, not
    from the house rules.</em></p>"
  rating: 2
