name: Pride
type: passion
img: systems/clan-crowe/icons/laurel-crown.svg
system:
  identifier: pride
  description: <p>Call on it when others are watching and you would rather die than kneel.</p> <p>Change the tie and the
    rating to suit your character.</p>
  tie: My name in the poets' mouths
  level: 0
