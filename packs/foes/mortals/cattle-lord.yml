name: Cattle Lord
type: npc
img: systems/clan-crowe/assets/tokens/cattle-lord.svg
prototypeToken:
  name: Cattle Lord
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/cattle-lord.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 1
    instinct: 0
    will: 2
    intelligence: 1
  mortal: true
  leader: true
  breaks: hurt
  notes: <p>He has nine hundred cows, and lies awake over yours. <strong>Tactic:</strong> he stays behind a Guard, and
    Promise Cattle leaves four of his men Blessed. Hurt him and he may bolt, and then so may they.</p> <p><strong>The
    ready band wins</strong> 65% against one with four Hired Spears, 20% against one with six Hired Spears.</p>
items:
  - $from: skills/sword
    system:
      level: 1
  - $from: skills/shield
    system:
      level: 1
  - $from: skills/dodge
    system:
      level: 0
  - $from: skills/leadership
    system:
      level: 2
  - $from: skills/law
    system:
      level: 2
  - $from: arms/short-sword
  - $from: arms/round-shield
  - $from: arms/mail-shirt
  - $from: arms/torc
  - name: Open Hand
    type: ability
    img: systems/clan-crowe/icons/cow.svg
    system:
      description: "<p>Men fight well for a lord who pays in heifers.</p> <p><em>Figures: ours, not from the house
        rules.</em></p>"
      kind: granted
      moves:
        promise:
          order: 1
          name: Promise Cattle
          aim: ally
          against: difficulty
          difficulty: 0
          does: condition
          trait: Leadership
          ranged: true
          condition: blessed
          reach: 4
          uses: 1
          per: fight
