name: Red-Eared Hound
type: npc
img: systems/clan-crowe/assets/tokens/red-eared-hound.svg
prototypeToken:
  name: Red-Eared Hound
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/red-eared-hound.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 0
    instinct: 3
    will: -1
    intelligence: -1
  scale:
    minion: true
  breaks: leader
  notes: <p>White as frost, and quieter the nearer it comes. <strong>Tactic:</strong> it bites before almost anyone can
    move, and its bite leaves them Frightened. Any Hurt ends one, but the pack runs only when its huntsman falls.</p>
    <p><strong>The ready band wins</strong> 90% against eight, 30% against ten.</p>
items:
  - $from: skills/brawling
    system:
      level: 1
  - $from: skills/dodge
    system:
      level: 1
  - $from: skills/hunting
    system:
      level: 3
  - name: Cold Bite
    type: weapon
    img: systems/clan-crowe/icons/fangs.svg
    system:
      natural: true
      description: "<p>The marks stay white.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 1
      skill: Brawling
      delivery: melee
      inflicts: frightened
