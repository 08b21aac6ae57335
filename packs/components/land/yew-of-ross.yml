name: Heartwood of the Yew of Ross
type: component
img: systems/clan-crowe/icons/holy-oak.svg
system:
  description: <p>From one of the five great trees that guarded the provinces. It has lain in a stream for an age, and is still sound.</p>
