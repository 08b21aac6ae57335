name: Cailleach
type: npc
img: systems/clan-crowe/assets/tokens/cailleach.svg
prototypeToken:
  name: Cailleach
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  width: 2
  height: 2
  texture:
    src: systems/clan-crowe/assets/tokens/cailleach.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 3
    instinct: 0
    will: 4
    intelligence: 3
  actions: 2
  unparryable: true
  unclashable: true
  scale:
    extraScratches: 3
    woundsPerBox: 2
  immunities:
    - frightened
    - prone
  notes: <p>The old woman of winter. The mountains fell out of her apron. <strong>Tactic:</strong> Hail falls on
    everyone each round, and no defense keeps it off, so waiting loses. Black Frost leaves two Bound.</p>
    <p><strong>The ready band wins</strong> 70% against one, 85% against one if Niamh has Crow's Beak.</p>
items:
  - $from: skills/club
    system:
      level: 0
  - $from: skills/lore
    system:
      level: 4
  - $from: skills/occult
    system:
      level: 3
  - name: Blackthorn Staff
    type: weapon
    img: systems/clan-crowe/icons/wizard-staff.svg
    system:
      natural: true
      description: "<p>The ground freezes where it taps.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 1
      skill: Club
      delivery: melee
  - name: Grey Plaid
    type: armour
    img: systems/clan-crowe/icons/cape.svg
    system:
      natural: true
      description: "<p>She washes it in a whirlpool.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      rating: 2
  - name: Winter
    type: ability
    img: systems/clan-crowe/icons/snowflake-2.svg
    system:
      description: "<p>It is hers until Brigid's day.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      kind: supernatural
      level: 2
      moves:
        hail:
          order: 1
          name: Hail
          img: systems/clan-crowe/icons/snowing.svg
          aim: foe
          against: trait
          againstTrait: Instinct
          does: damage
          ranged: true
          manoeuvre: 1
          reach: 20
          per: round
          uses: 1
        frost:
          order: 2
          name: Black Frost
          img: systems/clan-crowe/icons/frozen-block.svg
          aim: foe
          against: trait
          againstTrait: Body
          does: damage
          ranged: true
          manoeuvre: 2
          condition: bound
          reach: 2
          uses: 1
          per: fight
  - $from: components/winter-hailstone
