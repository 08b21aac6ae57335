name: String of Aillén's Harp
type: component
img: systems/clan-crowe/icons/lyre.svg
system:
  description: <p>It is warm to the touch. Pluck it, and the dog yawns.</p>
