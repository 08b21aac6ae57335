name: Cudgel
type: weapon
img: systems/clan-crowe/icons/wood-club.svg
system:
  description: "<p>A knot of blackthorn, hardened in the chimney.</p> <p>Skill:
    @UUID[Compendium.clan-crowe.skills.Item.$id:skills/club]{Club}.</p> <p><em>Figures: ours, not from the house
    rules.</em></p>"
  modifier: 1
  skill: Club
  delivery: melee
