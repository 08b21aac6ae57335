name: Multiple Effects
type: benefit
img: systems/clan-crowe/icons/split-arrows.svg
system:
  description: <p>The artifact does a second thing, which must be of lower Power than the first. Add this once for each
    further effect.</p> <p>It costs 2 points if the effect is one Power below the main one, and 1 point if it is
    weaker still.</p>
  kind: multipleEffects
  power: 1
