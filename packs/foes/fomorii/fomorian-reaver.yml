_id: dx1JdFU8mu84He7L
name: Fomorian Reaver
type: npc
img: systems/clan-crowe/assets/tokens/fomorian-reaver.svg
prototypeToken:
  name: Fomorian Reaver
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/fomorian-reaver.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 3
    instinct: -1
    will: 1
    intelligence: -1
  scale:
    extraScratches: 1
  notes: <p>It walks up out of the sea to collect a tribute that nobody remembers promising. <strong>Tactic:</strong> it
    opens its Baleful Eye on the best fighter, who is Poisoned unless their Will holds. It is slow, so strike first,
    and strong, so do not Clash.</p> <p><strong>The ready band wins</strong> 80% against two, 15% against three.</p>
items:
  - $from: skills/axe
    system:
      level: 1
  - $from: skills/brawling
    system:
      level: 1
  - $from: skills/intimidation
    system:
      level: 2
  - $from: skills/seafaring
    system:
      level: 2
  - $from: arms/great-axe
  - _id: Uy2DTnqjOjFDJSVo
    name: Barnacled Skin
    type: armour
    img: systems/clan-crowe/icons/fish-scales.svg
    system:
      natural: true
      description: "<p>Cold, wet and hard as a harbour wall.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      rating: 1
  - $from: components/fomorian-eye
  - _id: nzIi0A5hSl3qZN0F
    name: Baleful Eye
    type: ability
    img: systems/clan-crowe/icons/evil-eyes.svg
    system:
      description:
        "<p>It keeps one eye shut, because whatever that eye sees sickens.</p> <p><em>Figures: ours, not from the
        house rules.</em></p>"
      kind: supernatural
      level: 1
      moves:
        glare:
          order: 1
          aim: foe
          ranged: true
          against: trait
          againstTrait: Will
          does: condition
          condition: poisoned
          uses: 1
          per: fight
