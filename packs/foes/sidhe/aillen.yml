name: Aillén the Burner
type: npc
img: systems/clan-crowe/assets/tokens/aillen.svg
prototypeToken:
  name: Aillén the Burner
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/aillen.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 3
    instinct: 2
    will: 2
    intelligence: 2
  actions: 2
  scale:
    extraScratches: 3
    woundsPerBox: 2
  immunities:
    - burning
  notes: <p>Every Samhain he plays the hall to sleep, and then burns it. <strong>Tactic:</strong> Sleep Strain tests
    everyone's Will, and can leave them Bound. Then he breathes fire on two a round. Shake off Burning at once.</p>
    <p><strong>The ready band wins</strong> 45% against one, 20% against one in ambush.</p>
items:
  - $from: skills/poetry
    system:
      level: 3
  - $from: skills/dodge
    system:
      level: 2
  - name: Harp and Flame
    type: ability
    img: systems/clan-crowe/icons/harp.svg
    system:
      description:
        "<p>Finn stayed awake by leaning his brow on his own spear.</p> <p><em>Figures: ours, not from the house
        rules.</em></p>"
      kind: supernatural
      level: 3
      moves:
        sleep:
          order: 1
          name: Sleep Strain
          img: systems/clan-crowe/icons/night-sleep.svg
          aim: foe
          against: trait
          againstTrait: Will
          does: damage
          ranged: true
          manoeuvre: 0
          condition: bound
          reach: 20
          uses: 1
          per: fight
        flame:
          order: 2
          name: Breath of Flame
          img: systems/clan-crowe/icons/fire-breath.svg
          aim: foe
          against: defense
          does: damage
          ranged: true
          manoeuvre: 0
          condition: burning
          reach: 2
          per: round
          uses: 1
  - $from: components/aillens-string
