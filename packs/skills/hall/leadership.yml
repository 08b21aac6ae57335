name: Leadership
type: skill
img: systems/clan-crowe/icons/hunting-horn.svg
system:
  identifier: leadership
  description: <p>Holding a frightened line together. A good choice for a Story Element in a battle.</p>
