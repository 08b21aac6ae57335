name: Tusk of a Great Boar
type: component
img: systems/clan-crowe/icons/boar-tusks.svg
system:
  description: <p>Some boars were foster-brothers once, and bear a grudge. Mind the bristles while you cut it out.</p>
