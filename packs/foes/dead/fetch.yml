name: Fetch
type: npc
img: systems/clan-crowe/assets/tokens/fetch.svg
prototypeToken:
  name: Fetch
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/fetch.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 2
    instinct: 2
    will: 1
    intelligence: 0
  scale:
    minion: true
  immunities:
    - bleeding
    - poisoned
    - frightened
  notes: <p>Your own double, seen at dusk, in the clothes that you will be buried in. <strong>Tactic:</strong> start it
    hidden. Only the one whom it copies can find it, with [[/trait Will Good]]. Its first touch is the worst, and any
    Hurt dispels it.</p> <p><strong>The ready band wins</strong> 75% against three, 25% against four, 45% against
    three in ambush.</p>
items:
  - $from: skills/brawling
    system:
      level: 2
  - $from: skills/dodge
    system:
      level: 2
  - $from: skills/stealth
    system:
      level: 4
  - name: Your Own Hand
    type: weapon
    img: systems/clan-crowe/icons/shadow-grasp.svg
    system:
      natural: true
      description: "<p>It knows where the old wounds are.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 1
      skill: Brawling
      delivery: melee
      moves:
        touch:
          order: 1
          name: Foretaste
          aim: foe
          against: defense
          does: damage
          manoeuvre: 2
          condition: frightened
          uses: 1
          per: fight
