name: Roll Instinct
type: script
scope: global
img: systems/clan-crowe/icons/sprint.svg
command: |
  // Rolls for the selected token, or else for your character. Copy it, and name any other trait.
  await game.system.api.dialogs.trait({ actor, trait: "Instinct", skip: true });
