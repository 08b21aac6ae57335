name: Banshee
type: npc
img: systems/clan-crowe/assets/tokens/banshee.svg
prototypeToken:
  name: Banshee
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/banshee.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 2
    instinct: 0
    will: 3
    intelligence: 1
  unclashable: true
  scale:
    extraScratches: 2
    woundsPerBox: 2
  immunities:
    - frightened
    - prone
  notes: <p>She combs her hair by the water, and she has your names by heart. <strong>Tactic:</strong> she draws breath
    for a round, and then her Keen strikes everyone through their Will. No shield helps, so silence her in that
    round.</p> <p><strong>The ready band wins</strong> 99% against one, 85% against two, 75% against one with four
    Red-Eared Hounds.</p>
items:
  - $from: skills/dodge
    system:
      level: 2
  - $from: skills/poetry
    system:
      level: 3
  - name: Death Song
    type: ability
    img: systems/clan-crowe/icons/sonic-shout.svg
    system:
      description: "<p>It is very beautiful, and it is about you.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      kind: supernatural
      level: 3
      moves:
        keen:
          order: 1
          name: Keen
          aim: foe
          against: trait
          againstTrait: Will
          does: damage
          ranged: true
          manoeuvre: 4
          condition: frightened
          reach: 20
          windUp: true
  - $from: components/banshees-comb
