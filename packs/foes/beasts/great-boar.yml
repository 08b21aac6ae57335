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
  notes: <p>As tall as a pony, with old spearheads rusting in its back. It always charges, and goes berserk once it is
    Hurt.</p>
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
