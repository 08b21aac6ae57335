name: Grasping Briars
type: ability
img: systems/clan-crowe/icons/thorny-vine.svg
system:
  identifier: grasping-briars
  description: <p>Bramble and blackthorn know your voice, and come up through the turf when you call.</p> <p><em>An
    example of ours, not from the house rules.</em></p>
  kind: supernatural
  moves:
    snare:
      order: 1
      aim: foe
      ranged: true
      against: trait
      againstTrait: Instinct
      does: condition
      condition: bound
      uses: 1
      per: fight
