name: Water of the Ninth Wave
type: component
img: systems/clan-crowe/icons/wave-crest.svg
system:
  description: <p>Drawn where Ireland ends and exile begins. A blade quenched in it belongs to no king's law.</p>
