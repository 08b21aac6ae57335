name: Goat-Head
type: npc
img: systems/clan-crowe/assets/tokens/goat-head.svg
prototypeToken:
  name: Goat-Head
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 50
  lockRotation: true
  texture:
    src: systems/clan-crowe/assets/tokens/goat-head.svg
  bar1:
    attribute: vitality
system:
  attributes:
    body: 1
    instinct: 0
    will: -2
    intelligence: -2
  scale:
    minion: true
  breaks: leader
  notes: <p>The Fomorii send these up the beach first, to find out where the spears are. <strong>Tactic:</strong> any
    wound from its horns leaves you Prone, for something larger to finish. One Hurt fells it, and the herd bolts when
    its driver falls.</p> <p><strong>The ready band wins</strong> 75% against eight, 15% against ten.</p>
items:
  - $from: skills/brawling
    system:
      level: 1
  - $from: skills/athletics
    system:
      level: 2
  - name: Curled Horns
    type: weapon
    img: systems/clan-crowe/icons/ram-profile.svg
    system:
      natural: true
      description: "<p>At about the height of a knee.</p> <p><em>Figures: ours, not from the house rules.</em></p>"
      modifier: 1
      skill: Brawling
      delivery: melee
      inflicts: prone
