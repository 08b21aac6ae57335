name: Dagger
type: weapon
img: systems/clan-crowe/icons/plain-dagger.svg
system:
  description: "<p>Worn even at a feast, where it carves the champion's portion. It can be thrown.</p> <p>Skill:
    @UUID[Compendium.clan-crowe.skills.Item.$id:skills/knife]{Knife}.</p> <p><em>Figures: ours, not from the house
    rules.</em></p>"
  modifier: 1
  skill: Knife
  delivery: melee
  throwable: true
