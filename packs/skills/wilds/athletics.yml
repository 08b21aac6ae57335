name: Athletics
type: skill
img: systems/clan-crowe/icons/run.svg
system:
  identifier: athletics
  description: <p>Running down a deer, scaling a rampart, and the hero's salmon leap.</p>
