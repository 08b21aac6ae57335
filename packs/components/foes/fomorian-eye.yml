name: Fomorian's Eye
type: component
img: systems/clan-crowe/icons/eyeball.svg
system:
  description: <p>A small cousin to Balor's. Keep it wrapped in seven cloths, and do not unwrap it near the milk.</p>
