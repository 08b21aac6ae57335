name: Healing Hands
type: ability
img: systems/clan-crowe/icons/healing.svg
system:
  identifier: healing-hands
  description: <p>Dian Cécht, who mends the gods, has lent you a little of his craft. Wounds close under your
    fingers.</p> <p><em>An example of ours, not from the house rules.</em></p>
  kind: supernatural
  moves:
    mend:
      order: 1
      aim: ally
      against: difficulty
      difficulty: 0
      does: heal
      levels: 1
      uses: 1
      per: day
