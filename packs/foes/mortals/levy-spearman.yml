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
  notes: "<p>A farmer who owes his chief forty days. He is a minion: any wound of Hurt or worse ends his fight.</p>
    <p>They may run once half are down. A dozen barely slow the four ready Chosen, and sixteen overwhelm them.</p>"
items:
  - $from: skills/spear
    system:
      level: 0
  - $from: skills/dodge
    system:
      level: -1
  - $from: arms/spear
  - $from: arms/clothes
