// Follows changes that come from outside our own buttons: the tracker, a sheet's fields, the settings.
import { isActingTab } from "../../host/acting-tab";
import { attempt } from "../../host/refusal";
import { everyActor, SYSTEM_ID } from "../../host/system";
import { trackerFightEnded, trackerRoundEnded } from "../battle/rounds";
import { showWounds } from "./statuses";

/** A `pre` hook runs only in the tab that made the change, so marking it there keeps other tabs from acting too. */
function followTracker(): void {
  const ours = new WeakSet<Combat>();
  Hooks.on("preUpdateCombat", (combat, { round }) => {
    if (combat.started && round && round > combat.round) ours.add(combat);
  });
  Hooks.on("updateCombat", (combat) => {
    if (ours.delete(combat)) void attempt(() => trackerRoundEnded(combat));
  });
  Hooks.on("preDeleteCombat", (combat) => {
    if (combat.started) ours.add(combat);
  });
  Hooks.on("deleteCombat", (combat) => {
    if (ours.delete(combat)) void attempt(() => trackerFightEnded(combat));
  });
}

/** Wounds move between boxes when the track changes shape, and the icons must follow. */
function followTrack(): void {
  const refresh = (actor: Actor | null, userId: unknown): void => {
    if (userId === game.user.id && actor?.system.health?.marks.length) void attempt(() => showWounds(actor));
  };
  Hooks.on("updateActor", (actor, changes, _options, userId) => {
    if (foundry.utils.hasProperty(changes, "system.scale")) refresh(actor, userId);
  });
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, (item: Item, ...rest: unknown[]) => {
      if (item.type === "artifact") refresh(item.actor, rest.at(-1));
    });
  }
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: { key: string }) => {
      if (!key.startsWith(SYSTEM_ID) || !key.endsWith("Boxes") || !isActingTab()) return;
      for (const actor of everyActor()) refresh(actor, game.user.id);
    });
  }
}

export function keepCombatCurrent(): void {
  followTracker();
  followTrack();
}
