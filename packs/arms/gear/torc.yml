name: Torc
type: gear
img: systems/clan-crowe/icons/necklace.svg
system:
  description: <p>A neck ring of twisted gold. It tells strangers what killing you would cost.</p>
