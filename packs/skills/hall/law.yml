name: Law
type: skill
img: systems/clan-crowe/icons/stone-tablet.svg
system:
  identifier: law
  description: <p>What is owed for an insult, a cow or a life, and who must pay it.</p>
