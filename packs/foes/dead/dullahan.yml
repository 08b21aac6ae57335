name: Dullahan
type: npc
img: systems/clan-crowe/assets/tokens/dullahan.svg
prototypeToken:
  name: Dullahan
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  width: 2
  height: 2
  texture:
    src: systems/clan-crowe/assets/tokens/dullahan.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 3
    instinct: 1
    will: 3
    intelligence: 0
  actions: 2
  unclashable: true
  scale:
    extraScratches: 3
    woundsPerBox: 2
  immunities:
    - bleeding
    - poisoned
    - frightened
  notes: <p>He carries his head under his arm, and stops only where someone is to die. <strong>Tactic:</strong> he lifts
    the head for a round, and then Call the Name can kill one outright, through Will. Gold thrown in the road costs
    him the wind-up.</p> <p><strong>The ready band wins</strong> 55% against one, 40% against one in ambush.</p>
items:
  - $from: skills/club
    system:
      level: 1
  - $from: skills/riding
    system:
      level: 4
  - $from: skills/dodge
    system:
      level: 0
  - name: Spine Whip
    type: weapon
    img: systems/clan-crowe/icons/whip.svg
    system:
      natural: true
      description: "<p>It was somebody's.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 1
      skill: Club
      delivery: melee
  - name: Grave Leathers
    type: armour
    img: systems/clan-crowe/icons/leather-armor.svg
    system:
      natural: true
      description: "<p>Stiff with the damp of the road.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      rating: 2
  - name: The Summons
    type: ability
    img: systems/clan-crowe/icons/dead-head.svg
    system:
      description: "<p>He is allowed one word on each journey.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      kind: supernatural
      level: 3
      moves:
        call:
          order: 1
          name: Call the Name
          aim: foe
          against: trait
          againstTrait: Will
          does: damage
          ranged: true
          manoeuvre: 9
          windUp: true
