name: Battle Axe
type: weapon
img: systems/clan-crowe/icons/battle-axe.svg
system:
  description: "<p>A bearded iron head on an ash haft. It settles most arguments, and most shields.</p> <p>Skill:
    @UUID[Compendium.clan-crowe.skills.Item.$id:skills/axe]{Axe}.</p> <p><em>Figures: from the house rules.</em></p>"
  modifier: 2
  skill: Axe
  delivery: melee
