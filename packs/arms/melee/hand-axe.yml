name: Hand Axe
type: weapon
img: systems/clan-crowe/icons/hatchet.svg
system:
  description: "<p>Splits kindling in the morning and flies at a raider by night.</p> <p>Skill:
    @UUID[Compendium.clan-crowe.skills.Item.$id:skills/axe]{Axe}.</p> <p><em>Figures: ours, not from the house
    rules.</em></p>"
  modifier: 1
  skill: Axe
  delivery: melee
  throwable: true
