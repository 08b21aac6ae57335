name: Vengeance
type: passion
img: systems/clan-crowe/icons/bloody-sword.svg
system:
  identifier: vengeance
  description: <p>Call on it when the guilty are within reach.</p> <p>Change the tie and the rating to suit your character.</p>
  tie: Those who burnt my home
  level: 2
