name: Javelin
type: weapon
img: systems/clan-crowe/icons/thrown-spear.svg
system:
  description: "<p>Light casting spears, carried three at a time. A short throw adds Body to the damage.</p> <p>Skill:
    @UUID[Compendium.clan-crowe.skills.Item.$id:skills/throwing]{Throwing}.</p> <p><em>Figures: the +2 is from the
    house rules; the number carried is ours.</em></p>"
  modifier: 2
  skill: Throwing
  delivery: thrown
  quantity: 3
