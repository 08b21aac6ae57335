name: Goibniu's Lesser Hammer
type: artifact
img: systems/clan-crowe/icons/anvil-impact.svg
system:
  description: <p>The god used it for rivets, and left it on a wall. It guides the arm of a true smith, and is only a
    hammer to anyone else.</p>
  readyMade: true
  power: 3
  usefulness: 4
  features:
    requirement:
      name: Requirements
      kind: requirement
      order: 1
      points: 1
      trait: Crafts
      comparison: atLeast
      threshold: 2
  modifiers:
    craftingDice:
      target: craftingDice
      value: 2
      use: always
