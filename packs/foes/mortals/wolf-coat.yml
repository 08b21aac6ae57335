name: Wolf-Coat
type: npc
img: systems/clan-crowe/assets/tokens/wolf-coat.svg
prototypeToken:
  name: Wolf-Coat
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/wolf-coat.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 1
    instinct: -1
    will: 2
    intelligence: -1
  mortal: true
  actions: 2
  immunities:
    - frightened
  notes: <p>An outlaw under a vow of slaughter, with a wolf's mask tied over his own. <strong>Tactic:</strong> two axes,
    two actions, no armour, and nothing frightens him. He is slow to start, so fell him before he swings, or have his
    target Defend.</p> <p><strong>The ready band wins</strong> 90% against three, 50% against four, 10% against
    five.</p>
items:
  - $from: skills/axe
    system:
      level: 2
  - $from: skills/intimidation
    system:
      level: 2
  - $from: skills/survival
    system:
      level: 1
  - $from: arms/battle-axe
  - $from: arms/hand-axe
  - $from: arms/clothes
