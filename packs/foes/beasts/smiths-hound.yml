name: Smith's Hound
type: npc
img: systems/clan-crowe/assets/tokens/smiths-hound.svg
prototypeToken:
  name: Smith's Hound
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/smiths-hound.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 2
    instinct: 2
    will: 1
    intelligence: -2
  notes: <p>It takes three chains to hold it, and three men to each chain. <strong>Tactic:</strong> it strikes early,
    and Drag Down leaves its prey Bound until they shake it off with Body. Let the strongest meet it.</p>
    <p><strong>The ready band wins</strong> 99% against two, 90% against three, 25% against four.</p>
items:
  - $from: skills/brawling
    system:
      level: 1
  - $from: skills/dodge
    system:
      level: 0
  - $from: skills/awareness
    system:
      level: 3
  - name: Iron Jaws
    type: weapon
    img: systems/clan-crowe/icons/fangs.svg
    system:
      natural: true
      description: "<p>They lock.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 1
      skill: Brawling
      delivery: melee
      moves:
        drag:
          order: 1
          name: Drag Down
          aim: foe
          against: defense
          does: damage
          manoeuvre: -1
          condition: bound
