name: Torch
type: gear
img: systems/clan-crowe/icons/primitive-torch.svg
system:
  description: <p>Pine and pitch. It burns for about an hour.</p>
