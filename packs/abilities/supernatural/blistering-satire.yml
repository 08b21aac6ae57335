name: Blistering Satire
type: ability
img: systems/clan-crowe/icons/lyre.svg
system:
  identifier: blistering-satire
  description: <p>Your mockery raises blisters on the face that earned it. Kings pay well to go unmentioned.</p>
    <p><em>An example of ours, not from the house rules.</em></p>
  kind: supernatural
  moves:
    satire:
      order: 1
      aim: foe
      ranged: true
      against: trait
      againstTrait: Will
      does: damage
      manoeuvre: 3
      passion: 1
