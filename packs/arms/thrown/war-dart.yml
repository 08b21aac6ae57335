name: War Dart
type: weapon
img: systems/clan-crowe/icons/dart.svg
system:
  description: "<p>Weighted and fletched, and tucked by the handful behind a shield.</p> <p>Skill:
    @UUID[Compendium.clan-crowe.skills.Item.$id:skills/throwing]{Throwing}.</p> <p><em>Figures: ours, not from the
    house rules.</em></p>"
  modifier: 1
  skill: Throwing
  delivery: thrown
  quantity: 5
