name: Dragon
type: npc
img: systems/clan-crowe/assets/tokens/dragon.svg
prototypeToken:
  name: Dragon
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  width: 3
  height: 3
  texture:
    src: systems/clan-crowe/assets/tokens/dragon.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 4
    instinct: 1
    will: 3
    intelligence: 2
  actions: 2
  unparryable: true
  unclashable: true
  scale:
    extraScratches: 4
    woundsPerBox: 2
  notes:
    <p>The worm under the lake, whose breath boils the shallows. <strong>Tactic:</strong> it opens with Dreadful Roar,
    and draws breath for a round before Breathe Fire. Plain iron barely scratches it.</p> <p><strong>The ready band
    wins</strong> 5% against one, 30% against one if Niamh has Crow's Beak.</p>
items:
  - $from: skills/brawling
    system:
      level: 0
  - $from: skills/awareness
    system:
      level: 2
  - $from: skills/lore
    system:
      level: 3
  - $from: skills/intimidation
    system:
      level: 4
  - name: Jaws
    type: weapon
    img: systems/clan-crowe/icons/fangs.svg
    system:
      natural: true
      description: "<p>Wide enough for a chariot, ponies and all.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 1
      skill: Brawling
      delivery: melee
      inflicts: bleeding
      moves:
        roar:
          order: 1
          name: Dreadful Roar
          img: systems/clan-crowe/icons/dragon-head.svg
          trait: Intimidation
          aim: foe
          ranged: true
          against: trait
          againstTrait: Will
          does: condition
          condition: frightened
          reach: 20
          uses: 1
          per: fight
  - name: Scalding Breath
    type: weapon
    img: systems/clan-crowe/icons/dragon-breath.svg
    system:
      natural: true
      description: "<p>Steam whenever it likes, and twice in a fight the fire behind the steam. Each target defends
        separately.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 2
      skill: Brawling
      delivery: ranged
      moves:
        fire:
          order: 1
          name: Breathe Fire
          aim: foe
          ranged: true
          against: defense
          does: damage
          condition: burning
          reach: 3
          windUp: true
          uses: 2
          per: fight
  - name: Scales
    type: armour
    img: systems/clan-crowe/icons/fish-scales.svg
    system:
      natural: true
      description: "<p>Each is as broad as a shield.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      rating: 2
  - $from: components/dragons-heart
  - $from: components/dragons-scale
