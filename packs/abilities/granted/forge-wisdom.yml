name: Forge Wisdom
type: ability
img: systems/clan-crowe/icons/sword-smithing.svg
system:
  identifier: forge-wisdom
  description: <p>The iron tells you what it wants to be. +2 dice to artifact work.</p> <p><em>An example of ours, not
    from the house rules.</em></p>
  kind: granted
  modifiers:
    craftingDice:
      target: craftingDice
      value: 2
      use: always
