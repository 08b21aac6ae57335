name: Mail Shirt
type: armour
img: systems/clan-crowe/icons/mail-shirt.svg
system:
  description: "<p>A winter's work for a smith, and a gift fit for a king.</p> <p><em>Figures: ours, not from the house
    rules.</em></p>"
  rating: 2
