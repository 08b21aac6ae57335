name: Round Shield
type: weapon
img: systems/clan-crowe/icons/round-shield.svg
system:
  description: "<p>Alder boards faced with hide. A shield adds no armour: it lets you Parry anything, missiles
    included.</p> <p>Skill: @UUID[Compendium.clan-crowe.skills.Item.$id:skills/shield]{Shield}.</p> <p><em>Figures:
    ours, not from the house rules.</em></p>"
  modifier: 0
  skill: Shield
  delivery: melee
  shield: true
