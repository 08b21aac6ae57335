name: Spear
type: skill
img: systems/clan-crowe/icons/spears.svg
system:
  identifier: spear
  description: <p>The first weapon that a child of the clan learns. Covers a spear in the hand and a spear cast.</p>
