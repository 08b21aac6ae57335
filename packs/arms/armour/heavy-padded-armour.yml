name: Heavy Padded Armour
type: armour
img: systems/clan-crowe/icons/leather-armor.svg
system:
  description: "<p>Layer on layer of waxed linen and fleece: what most of a war band wears.</p> <p><em>Figures: from the
    house rules, which give padding 0 to +1. This is the high end.</em></p>"
  rating: 1
