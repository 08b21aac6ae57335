name: Loyalty
type: passion
img: systems/clan-crowe/icons/triquetra.svg
system:
  identifier: loyalty
  description: <p>Call on it when your own people would suffer if you fell.</p> <p>Change the tie and the rating to suit
    your character.</p>
  tie: Clan Crowe, right or wrong
  level: 1
