name: Break from Combat
type: script
scope: global
img: systems/clan-crowe/icons/campfire.svg
command: |
  // Ends everyone's stance, and the effects of Passion Points and Will rolls.
  try {
    await game.system.api.takeBreak();
    ui.notifications.info("CROWE.Notice.break", { localize: true });
  } catch (refusal) {
    ui.notifications.warn(refusal.message);
  }
