name: Story Element
type: script
scope: global
img: systems/clan-crowe/icons/open-book.svg
command: |
  // Settles a fight with one roll each: the selected tokens against the targeted ones.
  await game.system.api.dialogs.story();
