name: Above Normal Reactions
type: ability
img: systems/clan-crowe/icons/sprint.svg
system:
  identifier: above-normal-reactions
  description: <p>You are moving before you know why. +1 to Instinct rolls, including a reflex, a First Strike and
    Instinct used to dodge. Untick it when speed cannot help.</p> <p><em>Named in the house rules; the exact effect is
    our ruling.</em></p>
  kind: granted
  modifiers:
    instinct:
      target: instinct
      value: 1
      use: on
