name: Lightning Speed
type: ability
img: systems/clan-crowe/icons/wingfoot.svg
system:
  identifier: lightning-speed
  description: "<p>For a heartbeat the world stands still. +1 to an attack: tick it when your description makes use of
    your speed.</p> <p><em>Named in the house rules; the exact effect is our ruling.</em></p>"
  kind: granted
  modifiers:
    attack:
      target: attack
      value: 1
      use: off
