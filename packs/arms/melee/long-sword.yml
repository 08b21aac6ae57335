name: Long Sword
type: weapon
img: systems/clan-crowe/icons/broadsword.svg
system:
  description: "<p>A chieftain's blade, made for slashing from a chariot and worth a small herd.</p> <p>Skill:
    @UUID[Compendium.clan-crowe.skills.Item.$id:skills/sword]{Sword}.</p> <p><em>Figures: ours, not from the house
    rules.</em></p>"
  modifier: 3
  skill: Sword
  delivery: melee
