name: Crafts
type: skill
img: systems/clan-crowe/icons/anvil.svg
system:
  identifier: crafts
  description: <p>Working iron, bronze, wood and stone. An artifact is built with Intelligence and Crafts, and one stage
    of its design needs it too.</p>
