name: Love
type: passion
img: systems/clan-crowe/icons/heart-inside.svg
system:
  identifier: love
  description: <p>Call on it when they are in danger, or when you might never see them again.</p> <p>Change the tie and
    the rating to suit your character.</p>
  tie: Someone waiting at home
  level: 0
