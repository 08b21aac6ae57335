name: Cat of Cruachan
type: npc
img: systems/clan-crowe/assets/tokens/cat-of-cruachan.svg
prototypeToken:
  name: Cat of Cruachan
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/cat-of-cruachan.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 1
    instinct: 2
    will: 1
    intelligence: 0
  scale:
    minion: true
  immunities:
    - bleeding
  notes: "<p>Let out of the cave at night, to see which of the guests is a hero. <strong>Tactic:</strong> blades ring on
    it as on stone, yet one Hurt sends it home. Stake all on a single blow: Charge, take the high ground, go
    berserk.</p> <p><strong>The ready band wins</strong> 99% against two, 70% against three, 15% against four.</p>"
items:
  - $from: skills/brawling
    system:
      level: 1
  - $from: skills/dodge
    system:
      level: 1
  - $from: skills/stealth
    system:
      level: 3
  - name: Claws
    type: weapon
    img: systems/clan-crowe/icons/claws.svg
    system:
      natural: true
      description: "<p>They have scored the rafters.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 1
      skill: Brawling
      delivery: melee
  - name: Flint Fur
    type: armour
    img: systems/clan-crowe/icons/animal-hide.svg
    system:
      natural: true
      description: "<p>It strikes sparks.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      rating: 5
