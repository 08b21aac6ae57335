name: Wound or Heal
type: script
scope: global
img: systems/clan-crowe/icons/bandage-roll.svg
command: |
  // For a fall, a fire or a week in bed. It acts on the selected token, or else on your character.
  await game.system.api.dialogs.harm({ actor });
