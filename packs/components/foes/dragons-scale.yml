name: Dragon's Scale
type: component
img: systems/clan-crowe/icons/fish-scales.svg
system:
  description: <p>Broad as a shield and green as a deep pool. No fire of ours will mark it, so it has to be cut with another.</p>
