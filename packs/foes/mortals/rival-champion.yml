name: Rival Champion
type: npc
img: systems/clan-crowe/assets/tokens/rival-champion.svg
prototypeToken:
  name: Rival Champion
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/rival-champion.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 2
    instinct: 1
    will: 1
    intelligence: 0
  mortal: true
  leader: true
  notes:
    <p>Recites nine generations of ancestors, then asks for single combat. <strong>Tactic:</strong> he offers a Clash,
    which suits him. He is a leader, so his hirelings may run if he falls. Alone, Brannoc wins 35% against one.</p>
    <p><strong>The ready band wins</strong> 75% against two, 15% against one with four Hired Spears.</p>
items:
  - $from: skills/sword
    system:
      level: 2
  - $from: skills/shield
    system:
      level: 2
  - $from: skills/dodge
    system:
      level: 1
  - $from: skills/throwing
    system:
      level: 1
  - $from: skills/brawling
    system:
      level: 1
  - $from: skills/intimidation
    system:
      level: 2
  - $from: arms/long-sword
  - $from: arms/bossed-war-shield
  - $from: arms/javelin
  - $from: arms/heavy-padded-armour
  - $from: arms/torc
