name: Abhartach
type: npc
img: systems/clan-crowe/assets/tokens/abhartach.svg
prototypeToken:
  name: Abhartach
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/abhartach.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 3
    instinct: 1
    will: 2
    intelligence: 1
  actions: 2
  scale:
    extraScratches: 3
    woundsPerBox: 2
  immunities:
    - bleeding
    - poisoned
    - frightened
  notes: <p>A small, cruel chief who has been buried three times, and is back for his bowl of blood.
    <strong>Tactic:</strong> his bite leaves Bleeding. Once he is Hurt, declare Drink, which lowers every wound two
    levels. Strike all together, and bury him head down.</p> <p><strong>The ready band wins</strong> 60% against one,
    if he never drinks.</p>
items:
  - $from: skills/brawling
    system:
      level: 2
  - $from: skills/dodge
    system:
      level: 1
  - $from: skills/occult
    system:
      level: 2
  - name: Teeth
    type: weapon
    img: systems/clan-crowe/icons/fangs.svg
    system:
      natural: true
      description: "<p>Filed.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 2
      skill: Brawling
      delivery: melee
      inflicts: bleeding
  - name: Unquiet Grave
    type: ability
    img: systems/clan-crowe/icons/hasty-grave.svg
    system:
      description: "<p>Only a sword of yew will keep him in it.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      kind: supernatural
      level: 2
      moves:
        drink:
          order: 1
          name: Drink
          img: systems/clan-crowe/icons/chalice-drops.svg
          aim: self
          against: difficulty
          difficulty: 0
          does: heal
          levels: 2
          uses: 3
          per: fight
