name: Short Sword
type: weapon
img: systems/clan-crowe/icons/gladius.svg
system:
  description: "<p>A leaf-shaped blade, quick in the press where a longer one would snag.</p> <p>Skill:
    @UUID[Compendium.clan-crowe.skills.Item.$id:skills/sword]{Sword}.</p> <p><em>Figures: from the house
    rules.</em></p>"
  modifier: 2
  skill: Sword
  delivery: melee
