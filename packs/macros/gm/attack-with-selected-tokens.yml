name: Attack with Selected Tokens
type: script
scope: global
img: systems/clan-crowe/icons/swords-emblem.svg
command: |
  // Each selected token attacks with its usual weapon. They share out your targets.
  await game.system.api.dialogs.mob();
