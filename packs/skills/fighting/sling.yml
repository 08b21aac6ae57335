name: Sling
type: skill
img: systems/clan-crowe/icons/sling.svg
system:
  identifier: sling
  description: <p>Learnt while guarding sheep, and as deadly as any bow. Body adds nothing to a shot.</p>
