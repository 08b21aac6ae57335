name: Staff
type: weapon
img: systems/clan-crowe/icons/wizard-staff.svg
system:
  description: "<p>Nobody asks a traveller to leave it at the gate.</p> <p>Skill:
    @UUID[Compendium.clan-crowe.skills.Item.$id:skills/club]{Club}.</p> <p><em>Figures: ours, not from the house
    rules.</em></p>"
  modifier: 1
  skill: Club
  delivery: melee
