name: Sword
type: skill
img: systems/clan-crowe/icons/crossed-swords.svg
system:
  identifier: sword
  description: <p>Cut, thrust and guard with a blade of any length. Attacks and parries.</p>
