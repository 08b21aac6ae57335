name: Reduced Cost
type: benefit
img: systems/clan-crowe/icons/feather.svg
system:
  description: <p>The artifact asks little of its bearer. Each 2 points price it as one Power lower, and an odd point
    saves one more mote.</p> <p>If no motes are left to pay, mortals can use it.</p>
  kind: reducedCost
  points: 1
