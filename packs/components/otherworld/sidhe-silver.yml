name: White Silver of the Sídhe
type: component
img: systems/clan-crowe/icons/metal-bar.svg
system:
  description: <p>Lighter than it ought to be, and cold at midsummer. It remembers every shape that it has had.</p>
