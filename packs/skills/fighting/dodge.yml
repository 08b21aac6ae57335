name: Dodge
type: skill
img: systems/clan-crowe/icons/dodging.svg
system:
  identifier: dodge
  description: <p>Being elsewhere when the blow lands. Without this skill you dodge with Instinct, at a penalty.</p>
