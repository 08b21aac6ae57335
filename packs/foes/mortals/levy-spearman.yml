name: Levy Spearman
type: npc
img: systems/clan-crowe/assets/tokens/levy-spearman.svg
prototypeToken:
  name: Levy Spearman
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/levy-spearman.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 0
    instinct: -1
    will: -1
    intelligence: 0
  mortal: true
  scale:
    minion: true
  breaks: half
  notes:
    <p>A farmer who owes his chief forty days. <strong>Tactic:</strong> numbers. He is a minion, so any Hurt ends his
    fight, but whoever attacks meets three spears with only a reflex. They may run once half are down.</p>
    <p><strong>The ready band wins</strong> 95% against twelve, 10% against sixteen.</p>
items:
  - $from: skills/spear
    system:
      level: 0
  - $from: skills/dodge
    system:
      level: -1
  - $from: arms/spear
  - $from: arms/clothes
