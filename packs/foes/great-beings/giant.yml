name: Giant
type: npc
img: systems/clan-crowe/assets/tokens/giant.svg
prototypeToken:
  name: Giant
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  width: 2
  height: 2
  texture:
    src: systems/clan-crowe/assets/tokens/giant.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 4
    instinct: -1
    will: 1
    intelligence: -2
  actions: 2
  unparryable: true
  unclashable: true
  scale:
    extraScratches: 2
    woundsPerBox: 2
  notes:
    <p>Vain, older than the ford, and sure that it is his. <strong>Tactic:</strong> he has two actions, and nobody can
    Parry or Clash. When he winds up Sweep, its three targets had better Defend. Stamp can floor four.</p>
    <p><strong>The ready band wins</strong> 55% against one, 70% against one if Niamh has Giant-Biter.</p>
items:
  - $from: skills/club
    system:
      level: 0
  - $from: skills/throwing
    system:
      level: -1
  - $from: skills/brawling
    system:
      level: 0
  - name: Uprooted Pine
    type: weapon
    img: systems/clan-crowe/icons/spiked-trunk.svg
    system:
      description: "<p>Some of the branches are still on it.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 2
      skill: Club
      delivery: melee
      moves:
        sweep:
          order: 1
          name: Sweep
          aim: foe
          against: defense
          does: damage
          manoeuvre: -1
          condition: prone
          reach: 3
          windUp: true
  - name: Boulder
    type: weapon
    img: systems/clan-crowe/icons/rock.svg
    system:
      description: "<p>Torn from the river bed.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 2
      skill: Throwing
      delivery: thrown
      quantity: 2
  - name: Mossy Hide
    type: armour
    img: systems/clan-crowe/icons/animal-hide.svg
    system:
      natural: true
      description: "<p>Heather has taken root in it.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      rating: 1
  - $from: components/giants-tooth
  - name: Giant's Might
    type: ability
    img: systems/clan-crowe/icons/giant.svg
    system:
      description: "<p>The ground jumps under his heel, and his fist closes round a warrior's waist.</p> <p><em>Figures:
        ours, not from the house rules.</em></p>"
      kind: supernatural
      level: 1
      moves:
        stamp:
          order: 1
          name: Stamp
          img: systems/clan-crowe/icons/quake-stomp.svg
          aim: foe
          against: trait
          againstTrait: Instinct
          does: condition
          condition: prone
          reach: 4
          uses: 1
          per: fight
        seize:
          order: 2
          name: Seize
          img: systems/clan-crowe/icons/grab.svg
          trait: Brawling
          aim: foe
          against: defense
          does: condition
          condition: bound
