name: Great Boar
type: npc
img: systems/clan-crowe/assets/tokens/great-boar.svg
prototypeToken:
  name: Great Boar
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/great-boar.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 3
    instinct: 0
    will: 2
    intelligence: -3
  scale:
    extraScratches: 1
  immunities:
    - frightened
  notes:
    <p>As tall as a pony, with old spearheads rusting in its back. <strong>Tactic:</strong> it paws the ground for a
    round before its Goring Rush, which can kill. Its target should Defend. Its tusks leave Bleeding, and it never
    runs.</p> <p><strong>The ready band wins</strong> 80% against two, 20% against three.</p>
items:
  - $from: skills/brawling
    system:
      level: 1
  - name: Tusks
    type: weapon
    img: systems/clan-crowe/icons/boar-tusks.svg
    system:
      natural: true
      description: "<p>They rip upward, under the shield.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 2
      skill: Brawling
      delivery: melee
      inflicts: bleeding
  - name: Bristled Hide
    type: armour
    img: systems/clan-crowe/icons/animal-hide.svg
    system:
      natural: true
      description: "<p>Caked with years of mud and resin.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      rating: 1
  - $from: components/boars-tusk
  - name: Blind Rage
    type: ability
    img: systems/clan-crowe/icons/boar-tusks.svg
    system:
      description: "<p>It goes through a thorn hedge as through mist.</p> <p><em>Figures: ours, not from the house
        rules.</em></p>"
      kind: granted
      moves:
        rush:
          order: 1
          name: Goring Rush
          aim: foe
          against: defense
          does: damage
          trait: Brawling
          manoeuvre: 4
          condition: prone
          reach: 2
          windUp: true
