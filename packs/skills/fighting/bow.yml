name: Bow
type: skill
img: systems/clan-crowe/icons/bowman.svg
system:
  identifier: bow
  description: <p>Shooting at game or at warriors. Body adds nothing to a shot.</p>
