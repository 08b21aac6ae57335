name: Sickle
type: weapon
img: systems/clan-crowe/icons/sickle.svg
system:
  description: "<p>For barley, mistletoe and emergencies.</p> <p>Skill:
    @UUID[Compendium.clan-crowe.skills.Item.$id:skills/knife]{Knife}.</p> <p><em>Figures: ours, not from the house
    rules.</em></p>"
  modifier: 1
  skill: Knife
  delivery: melee
