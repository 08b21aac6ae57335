name: Brawling
type: skill
img: systems/clan-crowe/icons/punch.svg
system:
  description: <p>Fists, knees, teeth and wrestling holds. Every unarmed attack rolls this skill.</p>
