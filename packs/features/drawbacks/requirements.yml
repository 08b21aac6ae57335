name: Requirements
type: drawback
img: systems/clan-crowe/icons/padlock.svg
system:
  description: <p>The artifact does nothing while its condition is unmet. Name a trait and the sheet checks it; for any
    other condition, the bearer marks whether it holds.</p> <p><strong>1 point:</strong> a trait at Good or better, a
    low trait, or a small daily observance. <strong>2 points:</strong> a trait at Superb or at the very bottom, or
    idleness for a third of the time. <strong>3 points:</strong> it serves only in rare circumstances, such as against
    one kind of foe.</p>
  kind: requirement
  points: 1
