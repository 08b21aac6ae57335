name: Chariot Fighter
type: npc
img: systems/clan-crowe/assets/tokens/chariot-fighter.svg
prototypeToken:
  name: Chariot Fighter
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  width: 2
  height: 2
  texture:
    src: systems/clan-crowe/assets/tokens/chariot-fighter.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 2
    instinct: 1
    will: 1
    intelligence: 0
  mortal: true
  unclashable: true
  breaks: hurt
  notes: <p>Two ponies, and a youth running along the pole. <strong>Tactic:</strong> he wheels for a round, and then Run
    Down leaves up to three Prone. Those in his path should Defend, while the rest Hurt him and send him home.</p>
    <p><strong>The ready band wins</strong> 99% against two, 70% against three, 30% against four.</p>
items:
  - $from: skills/charioteering
    system:
      level: 3
  - $from: skills/throwing
    system:
      level: 1
  - $from: skills/spear
    system:
      level: 1
  - $from: skills/dodge
    system:
      level: 1
  - $from: arms/javelin
  - $from: arms/spear
  - $from: arms/boiled-leather
  - name: Scythed Wheels
    type: ability
    img: systems/clan-crowe/icons/cartwheel.svg
    system:
      description: "<p>They cut a road where there was none.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      kind: granted
      moves:
        run:
          order: 1
          name: Run Down
          aim: foe
          against: defense
          does: damage
          trait: Charioteering
          manoeuvre: 1
          condition: prone
          reach: 3
          windUp: true
