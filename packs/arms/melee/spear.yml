name: Spear
type: weapon
img: systems/clan-crowe/icons/barbed-spear.svg
system:
  description: "<p>Taller than its bearer. Thrust with it or throw it; once thrown, it is gone until you fetch it.</p>
    <p>Skill: @UUID[Compendium.clan-crowe.skills.Item.$id:skills/spear]{Spear}.</p> <p><em>Figures: from the house
    rules.</em></p>"
  modifier: 2
  skill: Spear
  delivery: melee
  throwable: true
