name: Sling
type: weapon
img: systems/clan-crowe/icons/sling.svg
system:
  description: "<p>A strip of hide and a pouch of pebbles. Every stream bed is an armoury.</p> <p>Skill:
    @UUID[Compendium.clan-crowe.skills.Item.$id:skills/sling]{Sling}.</p> <p><em>Figures: ours. The house rules say
    only that ranged weapons start at +2.</em></p>"
  modifier: 2
  skill: Sling
  delivery: ranged
