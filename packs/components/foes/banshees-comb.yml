name: Banshee's Comb
type: component
img: systems/clan-crowe/icons/comb.svg
system:
  description: <p>Bone, with one white hair still in it. She will come to the window for it, so work by day.</p>
