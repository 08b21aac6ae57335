name: Hunting Bow
type: weapon
img: systems/clan-crowe/icons/pocket-bow.svg
system:
  description: "<p>Short enough to draw in a thicket.</p> <p>Skill:
    @UUID[Compendium.clan-crowe.skills.Item.$id:skills/bow]{Bow}.</p> <p><em>Figures: ours. The house rules say only
    that ranged weapons start at +2.</em></p>"
  modifier: 2
  skill: Bow
  delivery: ranged
