name: Scale of the Salmon of Knowledge
type: component
img: systems/clan-crowe/icons/salmon.svg
system:
  countsAs: 2
  description: <p>The fish has eaten every nut that ever fell into its pool. Whoever holds the scale to the light remembers things that they were never told.</p>
