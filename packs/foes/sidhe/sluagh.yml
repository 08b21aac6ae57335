name: Sluagh
type: npc
img: systems/clan-crowe/assets/tokens/sluagh.svg
prototypeToken:
  name: Sluagh
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  width: 2
  height: 2
  texture:
    src: systems/clan-crowe/assets/tokens/sluagh.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: -1
    instinct: 1
    will: 0
    intelligence: 0
  troop: 8
  unclashable: true
  breaks: hurt
  immunities:
    - prone
    - bound
  notes: <p>The host that rides the west wind, looking for an open window. <strong>Tactic:</strong> eight of them loose
    elf-shot, which leaves Poisoned and which only a shield can Parry. Bring down even one, and the whole host may
    wheel away.</p> <p><strong>The ready band wins</strong> 90% against one, 75% against one in ambush.</p>
items:
  - $from: skills/bow
    system:
      level: 1
  - $from: skills/dodge
    system:
      level: 1
  - name: Elf-Shot
    type: weapon
    img: systems/clan-crowe/icons/stone-spear.svg
    system:
      natural: true
      description: "<p>Tiny flints, which leave no mark going in.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 2
      skill: Bow
      delivery: ranged
      inflicts: poisoned
