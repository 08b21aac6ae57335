// Writes the effects of a step to the actors. Each function gives only the writes that are still missing.
import type { Write } from "../../host/commands/command";
import { findActor, SYSTEM_ID } from "../../host/system";
import { STANCES } from "../../rules/exchange/attack";
import { applyEffect } from "../../rules/exchange/effects";
import type { Effect } from "../../rules/exchange/effects";
import type { Fighter } from "../../rules/exchange/fighter";
import { safeTogether, statusWrites, woundIcons } from "../health/statuses";
import { fighterOf } from "./fighters";

/** One update for the log and the round, so that an actor's wounds from one step land together. */
function actorWrites(actor: Actor, before: Fighter, after: Fighter): Write[] {
  const events = Object.entries(after.log).filter(([key, event]) => event !== before.log[key]);
  const isSameRound =
    JSON.stringify(after.round, ["defended", "defenses", "guard"]) ===
    JSON.stringify(before.round, ["defended", "defenses", "guard"]);
  if (!events.length && isSameRound) return [];
  const log = Object.fromEntries(events.map(([key, event]) => [key, { step: "", ...event }]));
  const write = async (): Promise<void> => {
    if (!(await actor.update({ system: { log, ...(!isSameRound && { round: after.round }) } }))) return;
    for (const [, { kind, undone, amount }] of events) {
      if (!undone && (kind === "wound" || kind === "defeat"))
        Hooks.callAll("clanCrowe.wound", actor, { finalDamage: amount });
    }
  };
  return [write];
}

function weaponWrites(actor: Actor, before: Fighter, after: Fighter, step: string): Write[] {
  const updates = after.weapons
    .filter((weapon) => !before.weapons.includes(weapon))
    .filter(({ id }) => actor.items.get(id)?.getFlag(SYSTEM_ID, "lastThrow") !== step)
    .map(({ id, stats: { thrown, equipped } }) => ({
      _id: id,
      system: { thrown, equipped },
      flags: { [SYSTEM_ID]: { lastThrow: step } },
    }));
  return updates.length ? [() => actor.updateEmbeddedDocuments("Item", updates)] : [];
}

/** The writes that these effects still need. `step` names them, and is never used for any others. */
export function effectWrites(effects: Effect[], step: string): Write[] {
  return Object.entries(Object.groupBy(effects, ({ uuid }) => uuid)).flatMap(([uuid, own = []]) => {
    const actor = findActor(uuid);
    if (!actor) return [];
    const before = fighterOf(actor);
    const after = own.reduce(applyEffect, before);
    const changed = STANCES.filter((stance) => after.stances[stance] !== before.stances[stance]);
    const stances = Object.fromEntries(changed.map((stance) => [stance, after.stances[stance]]));
    const updates = actorWrites(actor, before, after);
    // A wound's icon follows the wound, so that it never shows one that failed to land.
    const statuses = statusWrites(actor, { ...stances, ...(!updates.length && woundIcons(actor)) });
    return safeTogether(actor, [...updates, ...statuses, ...weaponWrites(actor, before, after, step)]);
  });
}
