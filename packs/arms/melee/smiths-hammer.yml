name: Smith's Hammer
type: weapon
img: systems/clan-crowe/icons/flat-hammer.svg
system:
  description: "<p>A helmet is only another piece of iron.</p> <p>Skill:
    @UUID[Compendium.clan-crowe.skills.Item.$id:skills/club]{Club}.</p> <p><em>Figures: ours, not from the house
    rules.</em></p>"
  modifier: 2
  skill: Club
  delivery: melee
