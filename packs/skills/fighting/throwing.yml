name: Throwing
type: skill
img: systems/clan-crowe/icons/thrown-spear.svg
system:
  identifier: throwing
  description: <p>Javelins, darts, hand axes and stones. A short throw adds Body to the damage; a long one does not.</p>
