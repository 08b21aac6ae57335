name: Healing
type: skill
img: systems/clan-crowe/icons/herbs-bundle.svg
system:
  identifier: healing
  description: <p>Herbs, stitches and splints. A Good, Great or Superb roll lowers each of a patient's wounds by one,
    two or three levels.</p>
