name: Light Padded Armour
type: armour
img: systems/clan-crowe/icons/cape-armor.svg
system:
  description: "<p>A quilted linen coat. It spares you bruises, but no real wound.</p> <p><em>Figures: from the house
    rules, which give padding 0 to +1. This is the low end.</em></p>"
  rating: 0
