name: Shield
type: skill
img: systems/clan-crowe/icons/shield-bash.svg
system:
  identifier: shield
  description: <p>Catching a blow on the boards. A Parry with a shield rolls this skill, and only a shield can parry a
    missile.</p>
