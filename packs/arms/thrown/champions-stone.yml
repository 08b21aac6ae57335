name: Champion's Stone
type: weapon
img: systems/clan-crowe/icons/stone-sphere.svg
system:
  description: "<p>A river stone chosen for the hand that throws it.</p> <p>Skill:
    @UUID[Compendium.clan-crowe.skills.Item.$id:skills/throwing]{Throwing}.</p> <p><em>Figures: ours, not from the
    house rules.</em></p>"
  modifier: 1
  skill: Throwing
  delivery: thrown
  quantity: 2
