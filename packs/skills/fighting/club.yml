name: Club
type: skill
img: systems/clan-crowe/icons/wood-club.svg
system:
  identifier: club
  description: "<p>Cudgels, hammers and staves: anything that breaks instead of cutting.</p>"
