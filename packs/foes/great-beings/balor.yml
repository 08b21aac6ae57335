name: Balor
type: npc
img: systems/clan-crowe/assets/tokens/balor.svg
prototypeToken:
  name: Balor
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  width: 3
  height: 3
  texture:
    src: systems/clan-crowe/assets/tokens/balor.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 4
    instinct: -2
    will: 3
    intelligence: 1
  unparryable: true
  unclashable: true
  leader: true
  scale:
    extraScratches: 3
    woundsPerBox: 2
  immunities:
    - frightened
    - burning
  notes: <p>King of the Fomorii. It takes four men to lift his eyelid. <strong>Tactic:</strong> the lid rises for a
    round, and then the Eye burns everyone who looks. All must Defend in that round, and all attack in the next.</p>
    <p><strong>The ready band wins</strong> 35% against one, 60% against one if Niamh has Crow's Beak.</p>
items:
  - $from: skills/club
    system:
      level: 0
  - $from: skills/intimidation
    system:
      level: 4
  - $from: skills/leadership
    system:
      level: 3
  - name: Mast of a Ship
    type: weapon
    img: systems/clan-crowe/icons/wood-club.svg
    system:
      natural: true
      description: "<p>The ship was not empty.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 2
      skill: Club
      delivery: melee
  - name: Seven Hides
    type: armour
    img: systems/clan-crowe/icons/animal-hide.svg
    system:
      natural: true
      description: "<p>Bull upon bull.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      rating: 2
  - name: Evil Eye
    type: ability
    img: systems/clan-crowe/icons/burning-eye.svg
    system:
      description:
        "<p>Under the first cover the bracken withers. Under the last, the hills catch.</p> <p><em>Figures: ours,
        not from the house rules.</em></p>"
      kind: supernatural
      level: 1
      moves:
        eye:
          order: 1
          name: Open the Eye
          aim: foe
          against: defense
          does: damage
          ranged: true
          manoeuvre: 4
          condition: burning
          reach: 20
          windUp: true
  - $from: components/fomorian-eye
