name: Night Eyes
type: gift
img: systems/clan-crowe/icons/owl.svg
system:
  description: <p>Starlight is as good as noon to you.</p>
