name: Tribute-Taker
type: npc
img: systems/clan-crowe/assets/tokens/tribute-taker.svg
prototypeToken:
  name: Tribute-Taker
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/tribute-taker.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 3
    instinct: 0
    will: 2
    intelligence: 1
  leader: true
  scale:
    extraScratches: 2
  notes: <p>He wants two thirds of the corn, the milk and the children. <strong>Tactic:</strong> Cast the Chain leaves
    two Bound, at range, for his herd to trample. He is its leader, so cut through to him.</p> <p><strong>The ready
    band wins</strong> 60% against one with four Goat-Heads, 15% against one with six Goat-Heads.</p>
items:
  - $from: skills/club
    system:
      level: 1
  - $from: skills/throwing
    system:
      level: 2
  - $from: skills/intimidation
    system:
      level: 3
  - $from: skills/law
    system:
      level: 1
  - $from: arms/cudgel
  - $from: arms/boiled-leather
  - name: Tally Chain
    type: ability
    img: systems/clan-crowe/icons/crossed-chains.svg
    system:
      description:
        "<p>There is a collar on it for every house that could not pay.</p> <p><em>Figures: ours, not from the
        house rules.</em></p>"
      kind: granted
      moves:
        chain:
          order: 1
          name: Cast the Chain
          aim: foe
          against: defense
          does: damage
          trait: Throwing
          ranged: true
          manoeuvre: 2
          condition: bound
          reach: 2
          uses: 2
          per: fight
