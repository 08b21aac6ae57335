name: Hunting
type: skill
img: systems/clan-crowe/icons/footprint.svg
system:
  identifier: hunting
  description: <p>Reading a trail, setting a snare and bringing supper home.</p>
