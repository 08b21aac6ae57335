name: Riding
type: skill
img: systems/clan-crowe/icons/horse-head.svg
system:
  identifier: riding
  description: <p>Staying on a horse, and getting the best from it.</p>
