name: Wonder
type: passion
img: systems/clan-crowe/icons/rune-stone.svg
system:
  identifier: wonder
  description: <p>Call on it when one more step would show you what no mortal has seen.</p> <p>Change the tie and the
    rating to suit your character.</p>
  tie: The secrets of the Otherworld
  level: -1
