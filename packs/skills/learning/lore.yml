name: Lore
type: skill
img: systems/clan-crowe/icons/tied-scroll.svg
system:
  identifier: lore
  description: <p>Lineages, old wars and how the wonders of the past were made. One of the three skills of artifact design.</p>
