name: Rowan Berries of Dubhros
type: component
img: systems/clan-crowe/icons/berries-bowl.svg
system:
  description: <p>The tree grew from one berry that the Tuatha Dé dropped on their way home. A surly giant sleeps in its branches, and counts them.</p>
