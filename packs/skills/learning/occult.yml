name: Occult
type: skill
img: systems/clan-crowe/icons/triquetra.svg
system:
  identifier: occult
  description: <p>The ways of the sídhe, the dead and the gods. Used to design an artifact, or to learn its secret by study.</p>
