name: Second Sight
type: ability
img: systems/clan-crowe/icons/third-eye.svg
system:
  identifier: second-sight
  description: <p>You see the Otherworld showing through this one, and sometimes a moment that has yet to come. It
    also gives +1 to Awareness when you tick it against something uncanny.</p> <p><em>An example of ours, not from the
    house rules.</em></p>
  kind: supernatural
  modifiers:
    awareness:
      target: trait
      trait: Awareness
      value: 1
      use: off
  moves:
    pierce:
      order: 1
      name: Pierce a Glamour
      aim: foe
      ranged: true
      against: trait
      againstTrait: Will
      does: words
      words: You see them as they truly are.
    foretell:
      order: 2
      name: Foretell the Blow
      img: systems/clan-crowe/icons/sunbeams.svg
      aim: ally
      ranged: true
      against: difficulty
      difficulty: 1
      does: condition
      condition: blessed
      uses: 1
      per: fight
