name: Stealth
type: skill
img: systems/clan-crowe/icons/hooded-figure.svg
system:
  identifier: stealth
  description: <p>Crossing a rival's pasture at night, and coming back with the cattle.</p>
