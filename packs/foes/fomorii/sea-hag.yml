name: Sea Hag
type: npc
img: systems/clan-crowe/assets/tokens/sea-hag.svg
prototypeToken:
  name: Sea Hag
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/sea-hag.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 2
    instinct: 0
    will: 2
    intelligence: 2
  actions: 2
  scale:
    extraScratches: 2
  immunities:
    - burning
  notes: <p>She knocks in a storm, and asks to dry herself at the fire. Then she grows. <strong>Tactic:</strong> the
    tide draws back for a round, and Ninth Wave falls on four, against Body. It drowns the slight, so fell her
    first.</p> <p><strong>The ready band wins</strong> 95% against two, 65% against one with five Goat-Heads.</p>
items:
  - $from: skills/brawling
    system:
      level: 0
  - $from: skills/occult
    system:
      level: 2
  - $from: skills/seafaring
    system:
      level: 3
  - name: Nails
    type: weapon
    img: systems/clan-crowe/icons/grasping-claws.svg
    system:
      natural: true
      description: "<p>Like mussel shells.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 1
      skill: Brawling
      delivery: melee
  - name: Wet Wrack
    type: armour
    img: systems/clan-crowe/icons/algae.svg
    system:
      natural: true
      description: "<p>Fathoms of it.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      rating: 1
  - name: Tide Calling
    type: ability
    img: systems/clan-crowe/icons/big-wave.svg
    system:
      description: "<p>The sea comes when she whistles.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      kind: supernatural
      level: 3
      moves:
        wave:
          order: 1
          name: Ninth Wave
          aim: foe
          against: trait
          againstTrait: Body
          does: damage
          ranged: true
          manoeuvre: 3
          condition: prone
          reach: 4
          windUp: true
  - $from: components/ninth-wave
