name: Fear Gorta
type: npc
img: systems/clan-crowe/assets/tokens/fear-gorta.svg
prototypeToken:
  name: Fear Gorta
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/fear-gorta.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: -1
    instinct: -1
    will: 2
    intelligence: 0
  immunities:
    - bleeding
    - poisoned
    - frightened
  notes: <p>The man of hunger holds out a bowl. Fill it, and there is no fight. <strong>Tactic:</strong> Hungry Grass is
    rolled against Body, and leaves three Poisoned. It passes over the stout and starves the slight, who should fell
    him from afar.</p> <p><strong>The ready band wins</strong> 90% against five, 60% against six.</p>
items:
  - $from: skills/persuasion
    system:
      level: 1
  - name: Famine
    type: ability
    img: systems/clan-crowe/icons/high-grass.svg
    system:
      description: "<p>It grows wherever someone died unfed.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      kind: supernatural
      level: 2
      moves:
        grass:
          order: 1
          name: Hungry Grass
          aim: foe
          against: trait
          againstTrait: Body
          does: damage
          ranged: true
          manoeuvre: 1
          condition: poisoned
          reach: 3
