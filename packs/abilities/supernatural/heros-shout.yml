name: Hero's Shout
type: ability
img: systems/clan-crowe/icons/shouting.svg
system:
  identifier: heros-shout
  description: <p>When you cry out, the spirits of the glen cry with you, and spears rattle in their racks.</p>
    <p><em>An example of ours, not from the house rules.</em></p>
  kind: supernatural
  moves:
    shout:
      order: 1
      aim: foe
      ranged: true
      against: trait
      againstTrait: Will
      does: condition
      condition: frightened
      uses: 1
      per: fight
