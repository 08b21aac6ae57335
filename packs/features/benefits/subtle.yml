name: Subtle
type: benefit
img: systems/clan-crowe/icons/hood.svg
system:
  description: <p>Until it is used, the artifact passes for an ordinary thing. Only strong magic sees it for what it
    is.</p> <p>It costs 2 points.</p>
  kind: subtle
  points: 2
