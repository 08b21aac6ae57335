name: Púca
type: npc
img: systems/clan-crowe/assets/tokens/puca.svg
prototypeToken:
  name: Púca
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/puca.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 2
    instinct: 3
    will: 0
    intelligence: 2
  actions: 2
  unclashable: true
  breaks: hurt
  scale:
    extraScratches: 2
  immunities:
    - bound
  notes: <p>A black horse with yellow eyes, who offers you a lift home. <strong>Tactic:</strong> Wild Ride is rolled
    against Instinct, and drops the slow in a ditch, Prone. Nothing binds it. It is only playing, and may leave once
    Hurt.</p> <p><strong>The ready band wins</strong> 90% against two, 35% against three.</p>
items:
  - $from: skills/brawling
    system:
      level: 0
  - $from: skills/dodge
    system:
      level: 3
  - $from: skills/persuasion
    system:
      level: 2
  - name: Hooves
    type: weapon
    img: systems/clan-crowe/icons/hoof.svg
    system:
      natural: true
      description: "<p>Unshod, of course.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 0
      skill: Brawling
      delivery: melee
  - name: Mischief
    type: ability
    img: systems/clan-crowe/icons/horseshoe.svg
    system:
      description: "<p>Over seven parishes and through every thorn in them.</p> <p><em>Figures: ours, not from the house
        rules.</em></p>"
      kind: supernatural
      level: 2
      moves:
        ride:
          order: 1
          name: Wild Ride
          aim: foe
          against: trait
          againstTrait: Instinct
          does: damage
          manoeuvre: 1
          condition: prone
