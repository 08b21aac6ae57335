name: Half-Man
type: npc
img: systems/clan-crowe/assets/tokens/half-man.svg
prototypeToken:
  name: Half-Man
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/half-man.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 2
    instinct: 1
    will: 0
    intelligence: -1
  unparryable: true
  notes: <p>One leg, one arm and one eye, and he is quicker on them than you are on two. <strong>Tactic:</strong> his
    flail wraps round any shield, so nobody can Parry, and its iron apples leave Poisoned. Dodge, or Clash with
    him.</p> <p><strong>The ready band wins</strong> 80% against three, 15% against four.</p>
items:
  - $from: skills/club
    system:
      level: 1
  - $from: skills/athletics
    system:
      level: 3
  - $from: skills/dodge
    system:
      level: -1
  - name: Flail of Iron Apples
    type: weapon
    img: systems/clan-crowe/icons/flail.svg
    system:
      description: "<p>Twenty chains, and venom on each.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 1
      skill: Club
      delivery: melee
      inflicts: poisoned
