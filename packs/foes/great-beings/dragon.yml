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
    body: 5
    instinct: 1
    will: 3
    intelligence: 2
  unparryable: true
  unclashable: true
  scale:
    extraScratches: 4
    woundsPerBox: 2
  notes: <p>The worm under the lake, whose breath boils the shallows. Nobody can Parry it or Clash with it, and each box
    from Hurt up takes two wounds to fill.</p> <p>Plain iron will barely scratch it. This is the foe that a war band
    forges an artifact for.</p>
items:
  - $from: skills/brawling
    system:
      level: 2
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
      modifier: 3
      skill: Brawling
      delivery: melee
  - name: Scalding Breath
    type: weapon
    img: systems/clan-crowe/icons/dragon-breath.svg
    system:
      natural: true
      description:
        "<p>Target everyone who stands together: each defends separately.</p> <p><em>Figures: ours, not from the
        house rules.</em></p>"
      modifier: 5
      skill: Brawling
      delivery: ranged
  - name: Scales
    type: armour
    img: systems/clan-crowe/icons/fish-scales.svg
    system:
      natural: true
      description: "<p>Each is as broad as a shield.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      rating: 2
  - $from: components/dragons-heart
  - $from: components/dragons-scale
