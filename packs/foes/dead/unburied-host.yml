name: Unburied Host
type: npc
img: systems/clan-crowe/assets/tokens/unburied-host.svg
prototypeToken:
  name: Unburied Host
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  width: 2
  height: 2
  texture:
    src: systems/clan-crowe/assets/tokens/unburied-host.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 0
    instinct: -2
    will: 0
    intelligence: -2
  troop: 12
  immunities:
    - bleeding
    - poisoned
    - frightened
  notes: <p>They lost a battle here, and nobody came to tell them. <strong>Tactic:</strong> twelve on one token, who
    strike last and never run. Each must be felled, one to a blow, so moves that reach several are worth the most.</p>
    <p><strong>The ready band wins</strong> 80% against one.</p>
items:
  - $from: skills/spear
    system:
      level: 0
  - name: Rusted Spear
    type: weapon
    img: systems/clan-crowe/icons/barbed-spear.svg
    system:
      natural: true
      description: "<p>More rust than spear.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 2
      skill: Spear
      delivery: melee
