name: Hired Spear
type: npc
img: systems/clan-crowe/assets/tokens/hired-spear.svg
prototypeToken:
  name: Hired Spear
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/hired-spear.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 1
    instinct: 0
    will: -1
    intelligence: 0
  mortal: true
  breaks: leader
  notes: <p>Loyal until the day that nobody is left to pay him. <strong>Tactic:</strong> one of them Guards the leader,
    and Parries two blows a round for him. They never run while he stands, and nearly always do once he falls. Strike
    him three times.</p> <p><strong>The ready band wins</strong> 85% against four, 45% against five.</p>
items:
  - $from: skills/spear
    system:
      level: 1
  - $from: skills/shield
    system:
      level: 2
  - $from: skills/dodge
    system:
      level: 0
  - $from: arms/spear
  - $from: arms/round-shield
  - $from: arms/boiled-leather
