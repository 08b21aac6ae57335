name: Intimidation
type: skill
img: systems/clan-crowe/icons/shouting.svg
system:
  identifier: intimidation
  description: <p>The boast, the war cry and the long cold stare.</p>
