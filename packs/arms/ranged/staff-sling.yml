name: Staff Sling
type: weapon
img: systems/clan-crowe/icons/slingshot.svg
system:
  description: "<p>A sling on a pole, to lob a fist-sized stone over a rampart.</p> <p>Skill:
    @UUID[Compendium.clan-crowe.skills.Item.$id:skills/sling]{Sling}.</p> <p><em>Figures: ours. The house rules say
    only that ranged weapons start at +2.</em></p>"
  modifier: 3
  skill: Sling
  delivery: ranged
