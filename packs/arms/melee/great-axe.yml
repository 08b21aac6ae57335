name: Great Axe
type: weapon
img: systems/clan-crowe/icons/war-axe.svg
system:
  description: "<p>It takes both hands, so put your shield away.</p> <p>Skill:
    @UUID[Compendium.clan-crowe.skills.Item.$id:skills/axe]{Axe}.</p> <p><em>Figures: ours, not from the house
    rules.</em></p>"
  modifier: 3
  skill: Axe
  delivery: melee
