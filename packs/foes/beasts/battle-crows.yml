name: Battle Crows
type: npc
img: systems/clan-crowe/assets/tokens/battle-crows.svg
prototypeToken:
  name: Battle Crows
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  width: 2
  height: 2
  texture:
    src: systems/clan-crowe/assets/tokens/battle-crows.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: -2
    instinct: 2
    will: -1
    intelligence: -1
  troop: 12
  breaks: half
  immunities:
    - prone
  notes: <p>The Badb's own flock, tired of waiting. <strong>Tactic:</strong> twelve beaks do little, but any wound
    leaves Bleeding, and Scratches soon climb. Let the armoured draw them.</p> <p><strong>The ready band wins</strong>
    85% against one with two Raiders, 50% against one with three Raiders.</p>
items:
  - $from: skills/brawling
    system:
      level: -1
  - $from: skills/dodge
    system:
      level: 1
  - name: Beak
    type: weapon
    img: systems/clan-crowe/icons/bird-claw.svg
    system:
      natural: true
      description: "<p>It goes for the eyes.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 0
      skill: Brawling
      delivery: melee
      inflicts: bleeding
