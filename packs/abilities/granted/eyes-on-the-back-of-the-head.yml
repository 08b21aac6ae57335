name: Eyes on the Back of the Head
type: ability
img: systems/clan-crowe/icons/all-seeing-eye.svg
system:
  identifier: eyes-on-the-back-of-the-head
  description: <p>Nothing creeps up on you. Being unaware costs you no penalty, and you get a reflex even against an
    attack that would be unresisted, unless you are berserk or out of the fight.</p> <p><em>Named in the house rules;
    the exact effect is our ruling.</em></p>
  kind: granted
  modifiers:
    neverUnaware:
      target: neverUnaware
      use: always
    alwaysReflex:
      target: alwaysReflex
      use: always
