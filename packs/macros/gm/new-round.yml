name: New Round
type: script
scope: global
img: systems/clan-crowe/icons/cycle.svg
command: |
  // Ends everyone's stance, for a fight without the combat tracker.
  try {
    await game.system.api.newRound();
    ui.notifications.info("CROWE.Notice.newRound", { localize: true });
  } catch (refusal) {
    ui.notifications.warn(refusal.message);
  }
