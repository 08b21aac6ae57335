name: Rope
type: gear
img: systems/clan-crowe/icons/rope-coil.svg
system:
  description: <p>Twenty paces of plaited hide, for cliffs, cattle and captives.</p>
