name: Bossed War Shield
type: weapon
img: systems/clan-crowe/icons/viking-shield.svg
system:
  description: "<p>Parries blades and missiles like any shield, and its iron boss makes a weapon in a pinch.</p>
    <p>Skill: @UUID[Compendium.clan-crowe.skills.Item.$id:skills/shield]{Shield}.</p> <p><em>Figures: ours, not from
    the house rules.</em></p>"
  modifier: 1
  skill: Shield
  delivery: melee
  shield: true
