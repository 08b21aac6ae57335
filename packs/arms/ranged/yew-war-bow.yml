name: Yew War Bow
type: weapon
img: systems/clan-crowe/icons/bow-arrow.svg
system:
  description: "<p>A foreigner's weapon, sneered at by champions until they meet one.</p> <p>Skill:
    @UUID[Compendium.clan-crowe.skills.Item.$id:skills/bow]{Bow}.</p> <p><em>Figures: ours. The house rules say only
    that ranged weapons start at +2.</em></p>"
  modifier: 3
  skill: Bow
  delivery: ranged
