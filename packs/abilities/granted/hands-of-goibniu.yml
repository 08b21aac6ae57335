name: Hands of Goibniu
type: ability
img: systems/clan-crowe/icons/anvil-impact.svg
system:
  identifier: hands-of-goibniu
  description: <p>The smith of the gods steadies your hammer. Your specialty dice in artifact work become free
    successes.</p> <p><em>An example of ours, not from the house rules.</em></p>
  kind: granted
  modifiers:
    specialtySuccesses:
      target: specialtySuccesses
      use: always
