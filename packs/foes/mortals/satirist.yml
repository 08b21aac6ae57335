name: Satirist
type: npc
img: systems/clan-crowe/assets/tokens/satirist.svg
prototypeToken:
  name: Satirist
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/satirist.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: -1
    instinct: 0
    will: 1
    intelligence: 3
  mortal: true
  breaks: hurt
  notes: <p>A king once gave her the wrong cut of pork. His face has never healed. <strong>Tactic:</strong> Three
    Blisters is rolled against Will, so Defend is no help, and it leaves two Frightened. She may run at the first
    Hurt.</p> <p><strong>The ready band wins</strong> 95% against one with five Raiders, 75% against one with six
    Raiders.</p>
items:
  - $from: skills/poetry
    system:
      level: 3
  - $from: skills/law
    system:
      level: 2
  - $from: skills/dodge
    system:
      level: 0
  - $from: arms/clothes
  - name: Satire
    type: ability
    img: systems/clan-crowe/icons/lyre.svg
    system:
      description: "<p>Shame, blemish and disgrace, one on each cheek and one on the brow.</p> <p><em>Figures: ours, not
        from the house rules.</em></p>"
      kind: supernatural
      level: 3
      moves:
        blisters:
          order: 1
          name: Three Blisters
          aim: foe
          against: trait
          againstTrait: Will
          does: damage
          ranged: true
          manoeuvre: 1
          condition: frightened
          reach: 2
