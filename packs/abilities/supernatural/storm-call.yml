name: Storm Call
type: ability
img: systems/clan-crowe/icons/lightning-storm.svg
system:
  identifier: storm-call
  description: <p>The west wind owes you a favour. It comes roughly, and does not stay.</p> <p><em>An example of ours,
    not from the house rules.</em></p>
  kind: supernatural
  moves:
    gust:
      order: 1
      name: Felling Gust
      img: systems/clan-crowe/icons/wind-slap.svg
      aim: foe
      ranged: true
      against: trait
      againstTrait: Body
      does: condition
      condition: prone
      uses: 2
      per: fight
    bolt:
      order: 2
      name: Thunderbolt
      aim: foe
      ranged: true
      against: defense
      does: damage
      manoeuvre: 5
      passion: 1
      uses: 1
      per: day
