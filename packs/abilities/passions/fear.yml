name: Fear
type: passion
img: systems/clan-crowe/icons/terror.svg
system:
  identifier: fear
  description: <p>Call on it when doom is close and you fight to put it off.</p> <p>Change the tie and the rating to
    suit your character.</p>
  tie: An oath that I am fated to break
  level: -2
