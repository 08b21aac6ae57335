name: Path of Mists
type: ability
img: systems/clan-crowe/icons/fog.svg
system:
  identifier: path-of-mists
  description: <p>Calling fog, hiding a host and leading travellers astray. Say what you attempt, and roll this Path
    against the GM's difficulty or a victim's Will.</p> <p><em>An example of ours, not from the house rules.</em></p>
  kind: path
