name: Hero's Light
type: ability
img: systems/clan-crowe/icons/aura.svg
system:
  identifier: heros-light
  description: <p>A brightness stands over your brow in battle, and those who fight beside it strike true.</p> <p><em>An
    example of ours, not from the house rules.</em></p>
  kind: supernatural
  moves:
    shine:
      order: 1
      aim: ally
      ranged: true
      against: difficulty
      difficulty: 0
      does: condition
      condition: blessed
      uses: 1
      per: fight
