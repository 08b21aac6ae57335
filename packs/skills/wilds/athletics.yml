name: Athletics
type: skill
img: systems/clan-crowe/icons/run.svg
system:
  description: <p>Running down a deer, scaling a rampart, and the hero's salmon leap.</p>
