name: Seafaring
type: skill
img: systems/clan-crowe/icons/ship-bow.svg
system:
  identifier: seafaring
  description: <p>Handling a hide boat, and knowing when to stay ashore.</p>
