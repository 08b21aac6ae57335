name: War Horn
type: gear
img: systems/clan-crowe/icons/mighty-horn.svg
system:
  description: <p>Heard three valleys away, by friend and foe alike.</p>
