name: Last Light of Samhain
type: artifact
img: systems/clan-crowe/icons/rune-sword.svg
system:
  description: <p>The blade holds the last red of the old year's sun. Kings have gone to war to own it, and then found
    that they could not bear its weight on the soul.</p>
  readyMade: true
  power: 5
  usefulness: 4
  form: weapon
  modifier: 5
  skill: Sword
  delivery: melee
  features:
    multipleEffects:
      name: Multiple Effects
      kind: multipleEffects
      order: 1
      power: 4
      detail: It cuts the dead and the unseen as if they were flesh.
    hearthstone:
      name: Hearthstone Attunement
      kind: hearthstone
      order: 2
      power: 3
    increasedCost:
      name: Increased Cost
      kind: increasedCost
      order: 3
      points: 2
  modifiers:
    attack:
      target: attack
      value: 1
      use: always
      itemOnly: true
  moves:
    unseen:
      order: 1
      name: Cut the Unseen
      aim: foe
      against: defense
      does: damage
      words: The dead and the unseen are cut as if they were flesh.
