name: Survival
type: skill
img: systems/clan-crowe/icons/campfire.svg
system:
  identifier: survival
  description: <p>Finding fire, shelter and the firm way over a bog.</p>
