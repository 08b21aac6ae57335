name: Salmon Leap
type: ability
img: systems/clan-crowe/icons/salmon.svg
system:
  identifier: salmon-leap
  description: <p>You can spring clear over a spear thrust. +1 to Dodge; untick it where there is no room to jump.</p>
    <p><em>An example of ours, not from the house rules.</em></p>
  kind: granted
  modifiers:
    dodge:
      target: dodge
      value: 1
      use: on
