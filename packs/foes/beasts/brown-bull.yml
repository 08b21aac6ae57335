name: Brown Bull
type: npc
img: systems/clan-crowe/assets/tokens/brown-bull.svg
prototypeToken:
  name: Brown Bull
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  width: 2
  height: 2
  texture:
    src: systems/clan-crowe/assets/tokens/brown-bull.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 4
    instinct: -1
    will: 2
    intelligence: -2
  actions: 2
  unparryable: true
  unclashable: true
  breaks: hurt
  scale:
    extraScratches: 3
    woundsPerBox: 2
  notes: <p>Two provinces went to war for his grandsire. He is worth far more alive. <strong>Tactic:</strong> Trample
    falls on up to four, twice a fight and with no warning. Shields are no use, so Dodge. Once truly Hurt he may bolt,
    and can be herded home.</p> <p><strong>The ready band wins</strong> 75% against one, 40% against one in
    ambush.</p>
items:
  - $from: skills/brawling
    system:
      level: 1
  - name: Horns
    type: weapon
    img: systems/clan-crowe/icons/bull-horns.svg
    system:
      natural: true
      description: "<p>A boy could sleep between them.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 1
      skill: Brawling
      delivery: melee
      moves:
        trample:
          order: 1
          name: Trample
          img: systems/clan-crowe/icons/trample.svg
          aim: foe
          against: defense
          does: damage
          manoeuvre: -2
          condition: prone
          reach: 4
          uses: 2
          per: fight
  - $from: components/bulls-horn
