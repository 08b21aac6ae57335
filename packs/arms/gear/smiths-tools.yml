name: Smith's Tools
type: gear
img: systems/clan-crowe/icons/pincers.svg
system:
  description: <p>Tongs, punches, a hand bellows and a small anvil. For artifact work they count as field tools, the
    poorest workshop.</p>
