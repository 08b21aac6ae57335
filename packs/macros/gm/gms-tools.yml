name: GM's Tools
type: script
scope: global
img: systems/clan-crowe/icons/raven.svg
command: |
  // Opens a small window with a button for each of the GM's macros.
  await game.system.api.dialogs.gmTools();
