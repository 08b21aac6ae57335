name: The Morrígan's Feather
type: component
img: systems/clan-crowe/icons/feather.svg
system:
  countsAs: 2
  description: <p>Left on a standing stone the morning after a battle. It always turns to point at whoever will die next.</p>
