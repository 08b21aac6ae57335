name: Boar Spear
type: weapon
img: systems/clan-crowe/icons/spear-hook.svg
system:
  description: "<p>A broad head with a crossbar, to stop whatever is on it from climbing the shaft. Two hands, and too
    heavy to throw.</p> <p>Skill: @UUID[Compendium.clan-crowe.skills.Item.$id:skills/spear]{Spear}.</p>
    <p><em>Figures: ours, not from the house rules.</em></p>"
  modifier: 3
  skill: Spear
  delivery: melee
