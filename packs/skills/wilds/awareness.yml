name: Awareness
type: skill
img: systems/clan-crowe/icons/hunter-eyes.svg
system:
  identifier: awareness
  description: <p>Noticing that the birds have gone quiet. Roll it against Stealth to see an ambush coming.</p>
