name: Wolf
type: npc
img: systems/clan-crowe/assets/tokens/wolf.svg
prototypeToken:
  name: Wolf
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/wolf.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 0
    instinct: 2
    will: 0
    intelligence: -2
  scale:
    minion: true
  breaks: half
  notes:
    <p>One shows itself while the others circle behind. <strong>Tactic:</strong> each tries once to Hamstring, and the
    pack falls on whoever is Prone. Any Hurt drives one off, and the rest may run once half are gone.</p>
    <p><strong>The ready band wins</strong> 99% against eight, 80% against ten, 85% against eight in ambush.</p>
items:
  - $from: skills/brawling
    system:
      level: 1
  - $from: skills/dodge
    system:
      level: 0
  - $from: skills/hunting
    system:
      level: 2
  - $from: skills/stealth
    system:
      level: 1
  - name: Bite
    type: weapon
    img: systems/clan-crowe/icons/fangs.svg
    system:
      natural: true
      description: "<p>It goes for the hamstring first.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 1
      skill: Brawling
      delivery: melee
      moves:
        hamstring:
          order: 1
          name: Hamstring
          aim: foe
          against: defense
          does: damage
          condition: prone
          uses: 1
          per: fight
