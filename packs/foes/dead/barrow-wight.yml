_id: 1xq1xv0N9RcppOF0
name: Barrow Wight
type: npc
img: systems/clan-crowe/assets/tokens/barrow-wight.svg
prototypeToken:
  name: Barrow Wight
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/barrow-wight.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 1
    instinct: -1
    will: 3
    intelligence: 0
  scale:
    extraScratches: 2
  immunities:
    - bleeding
    - poisoned
    - frightened
  notes: <p>A dead king who has counted his grave goods and found one missing. Return it, and he sleeps.
    <strong>Tactic:</strong> Dead King's Stare and Grave Chill are rolled against Will, so send in the steadiest. He
    does not bleed, sicken or fear.</p> <p><strong>The ready band wins</strong> 85% against three, 35% against
    four.</p>
items:
  - $from: skills/sword
    system:
      level: 2
  - $from: skills/intimidation
    system:
      level: 3
  - $from: skills/lore
    system:
      level: 2
  - $from: arms/short-sword
  - $from: arms/bronze-scale
  - $from: components/barrow-gold
  - _id: LZp7lKdwAJqg3PvW
    name: Cold of the Barrow
    type: ability
    img: systems/clan-crowe/icons/tumulus.svg
    system:
      description: "<p>It brings the air of the grave out with it. A steady heart is more use than a shield.</p>
        <p><em>Figures: ours, not from the house rules.</em></p>"
      kind: supernatural
      level: 2
      moves:
        stare:
          order: 1
          name: Dead King's Stare
          img: systems/clan-crowe/icons/crowned-skull.svg
          aim: foe
          ranged: true
          against: trait
          againstTrait: Will
          does: condition
          condition: frightened
          uses: 1
          per: fight
        chill:
          order: 2
          name: Grave Chill
          img: systems/clan-crowe/icons/skeletal-hand.svg
          aim: foe
          against: trait
          againstTrait: Will
          does: damage
          manoeuvre: 4
          uses: 1
          per: fight
