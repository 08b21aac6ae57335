name: Clothes
type: armour
img: systems/clan-crowe/icons/robe.svg
system:
  description: "<p>A wool tunic and a good cloak. They keep out the rain.</p> <p><em>Figures: from the house rules.</em></p>"
  rating: 0
