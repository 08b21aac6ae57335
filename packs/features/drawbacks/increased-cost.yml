name: Increased Cost
type: drawback
img: systems/clan-crowe/icons/weight.svg
system:
  description: <p>The artifact is hungry. Each point taken off its total adds 2 motes to its cost (a ruling, which a
    setting changes).</p>
  kind: increasedCost
  points: 1
