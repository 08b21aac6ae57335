name: Ellén Trechend
type: npc
img: systems/clan-crowe/assets/tokens/ellen-trechend.svg
prototypeToken:
  name: Ellén Trechend
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  width: 2
  height: 2
  texture:
    src: systems/clan-crowe/assets/tokens/ellen-trechend.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 3
    instinct: 1
    will: 1
    intelligence: -1
  actions: 3
  unclashable: true
  scale:
    extraScratches: 3
    woundsPerBox: 2
  notes: <p>Its three heads lay waste whatever they can agree on. <strong>Tactic:</strong> it has three actions, and one
    head is always awake, so it is never unaware. One spits venom each round.</p> <p><strong>The ready band
    wins</strong> 35% against one, 50% against one if Niamh has Giant-Biter.</p>
items:
  - $from: skills/brawling
    system:
      level: 0
  - $from: skills/awareness
    system:
      level: 3
  - name: Three Beaks
    type: weapon
    img: systems/clan-crowe/icons/bird-claw.svg
    system:
      natural: true
      description: "<p>They squabble over the pieces.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 1
      skill: Brawling
      delivery: melee
      moves:
        spit:
          order: 1
          name: Spit Venom
          img: systems/clan-crowe/icons/acid-blob.svg
          aim: foe
          against: defense
          does: damage
          ranged: true
          manoeuvre: 2
          condition: poisoned
          per: round
          uses: 1
  - name: Copper Feathers
    type: armour
    img: systems/clan-crowe/icons/feather.svg
    system:
      natural: true
      description: "<p>They clatter.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      rating: 2
  - $from: abilities/eyes-on-the-back-of-the-head
