// Keeps what follows from an actor's wounds right, whoever wrote them and whether or not they stayed to finish.
import { DATA_FORMAT } from "../../data/format";
import { actorsInPlay } from "../../host/actors-in-play";
import type { Write } from "../../host/commands/command";
import { addChore } from "../../host/commands/queue";
import { defineCommand } from "../../host/commands/requests";
import { attempt } from "../../host/refusal";
import { findActor, SYSTEM_ID } from "../../host/system";
import type { LoggedEvent } from "../../rules/conditions/lasting";
import { placed, type Bearer } from "../../rules/conditions/log";
import { tracksOf } from "../../rules/health/health";
import { inOrder, nextOrder } from "../../rules/log";
import { statusJobs, woundIcons } from "../history/statuses";
import { isBeingWritten } from "../history/world";

/**
 * The log must say which track each wound was marked on, or fewer boxes would make it graver. A wound from data format
 * 1, an import or a macro does not, and nor does a wound that has just dropped into a new box.
 */
function trackRecords(actor: Actor): Record<string, LoggedEvent> {
  const { log, health, format }: Bearer & { format: number } = actor.system;
  if (format > DATA_FORMAT) return {};
  const live = inOrder(log).filter(([, { undone }]) => !undone);
  const tracks = tracksOf(
    live.map(([, event]) => event),
    health.track,
  );
  const records = live.flatMap(([id, event], index): [string, LoggedEvent][] =>
    health.landings[id] && !event.track && !event.isInherited ? [[id, { ...event, track: tracks[index]! }]] : [],
  );
  if (health.hasNewTrack)
    records.push(...Object.entries(placed(actor.system, { [`track-${nextOrder(log)}`]: { kind: "track" } })));
  return Object.fromEntries(records);
}

function upkeepWrites(uuid: string): Write[] {
  const actor = findActor(uuid);
  // A module's own type of actor has no wounds of ours.
  if (!actor?.system.health || actor.pack) return [];
  const log = trackRecords(actor);
  const record: Write[] = foundry.utils.isEmpty(log) ? [] : [() => actor.update({ system: { log } })];
  const writes = [...record, ...statusJobs(actor, woundIcons(actor)).map(({ send }) => send)];
  // An unlinked token keeps all its actor's data in one record, so its writes go one at a time.
  return actor.isToken ? writes.slice(0, 1) : writes;
}

const requestUpkeep = defineCommand<string>("woundIcons", {
  // One that is under way may have looked before the latest wound, so no two are the same step.
  subject: () => foundry.utils.randomID(),
  authorise: () => undefined,
  followUp: upkeepWrites,
  worksWithoutGM: true,
});

/** Settles once the actor's icons match its wounds. */
export async function showWounds(uuid: string): Promise<void> {
  if (upkeepWrites(uuid).length) await requestUpkeep(uuid);
}

function keepIconsCurrent(actor: Actor | null): void {
  const uuid = actor?.uuid;
  if (!uuid || !game.user.isGM) return;
  addChore(uuid, () => upkeepWrites(uuid));
  // A token may have been showing its base actor's icon for a condition of its own.
  if (actor.isToken) return;
  for (const token of actorsInPlay()) if (token.isToken && token.id === actor.id) keepIconsCurrent(token);
}

const keepUpEveryone = (): void => {
  if (game.user.isGM) actorsInPlay().forEach(keepIconsCurrent);
};

/** Call it once the world's documents exist. */
export function keepWoundsCurrent(): void {
  const onChange = (actor: Actor | null, userId: unknown, reshapes: boolean): void => {
    keepIconsCurrent(actor);
    // With no GM online, an owner who reshapes a wound track sees to its icons themselves.
    if (actor && reshapes && userId === game.user.id && !game.users.activeGM && !isBeingWritten(actor.uuid))
      void attempt(() => showWounds(actor.uuid ?? ""));
  };
  Hooks.on("createActor", keepIconsCurrent);
  Hooks.on("updateActor", (actor, changes, _options, userId) =>
    onChange(actor, userId, foundry.utils.hasProperty(changes, "system.scale")),
  );
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, (item: Item, ...rest: unknown[]) => {
      if (item.type === "artifact") onChange(item.actor, rest.at(-1), true);
    });
  }
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: { key: string }) => {
      if (key.startsWith(SYSTEM_ID) && key.endsWith("Boxes")) keepUpEveryone();
    });
  }
  keepUpEveryone();
}
