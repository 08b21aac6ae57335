name: Oak Skin
type: ability
img: systems/clan-crowe/icons/oak.svg
system:
  identifier: oak-skin
  description: <p>Blades bite you as they would seasoned timber. +1 to the Defense Factor, on top of any armour.</p>
    <p><em>An example of ours, not from the house rules.</em></p>
  kind: granted
  modifiers:
    armour:
      target: armour
      value: 1
      use: always
