name: Poetry
type: skill
img: systems/clan-crowe/icons/harp.svg
system:
  identifier: poetry
  description: <p>Praise that makes a name, and satire that ruins one.</p>
