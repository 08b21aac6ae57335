name: Link of a Swan's Silver Chain
type: component
img: systems/clan-crowe/icons/swan.svg
system:
  description: <p>Birds that fly yoked in pairs are never only birds. This link fell on the shore of a lake at Samhain.</p>
