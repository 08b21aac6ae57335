name: Brawling
type: skill
img: systems/clan-crowe/icons/punch.svg
system:
  identifier: brawling
  description: <p>Fists, knees, teeth and wrestling holds. Every unarmed attack rolls this skill.</p>
