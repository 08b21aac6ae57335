name: The Shield of Nine Waves
type: artifact
img: systems/clan-crowe/icons/round-shield.svg
system:
  description: <p>Nine rings of blue enamel circle an empty setting in the boss. A blow that lands on it runs outward
    like a ripple and is gone.</p>
  readyMade: true
  power: 2
  usefulness: 3
  form: weapon
  modifier: 0
  skill: Shield
  delivery: melee
  shield: true
  features:
    hearthstone:
      name: Hearthstone Attunement
      kind: hearthstone
      order: 1
      power: 1
  modifiers:
    parry:
      target: parry
      value: 1
      use: always
      itemOnly: true
