name: Ask for a Roll
type: script
scope: global
img: systems/clan-crowe/icons/rolling-dices.svg
command: |
  // Posts a card on which each character that you choose rolls one trait.
  await game.system.api.dialogs.askForRoll();
