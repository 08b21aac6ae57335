name: Battle Fury
type: ability
img: systems/clan-crowe/icons/enrage.svg
system:
  identifier: battle-fury
  description: "<p>The hero's rage swells your arms. +1 to the Damage Factor: tick it when you give yourself up to
    it.</p> <p><em>An example of ours, not from the house rules.</em></p>"
  kind: granted
  modifiers:
    damage:
      target: damage
      value: 1
      use: off
