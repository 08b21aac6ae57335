// Keeps what follows from an actor's wounds right, whoever wrote them and whether or not they stayed to finish.
import type { LogEvent } from "../../data/actor/character";
import { DATA_FORMAT } from "../../data/format";
import { actorsInPlay } from "../../host/actors-in-play";
import type { Write } from "../../host/commands/command";
import { addChore } from "../../host/commands/queue";
import { defineCommand } from "../../host/commands/requests";
import { attempt } from "../../host/refusal";
import { findActor, SYSTEM_ID } from "../../host/system";
import { tracksOf } from "../../rules/health/health";
import { inOrder } from "../../rules/log";
import { newEvent } from "./events";
import { safeTogether, statusWrites, woundIcons } from "./statuses";
import { undoneCardWrites } from "./wound-cards";

/**
 * The log must say which track each wound was marked on, or fewer boxes would make it graver. A wound from data format
 * 1, an import or a macro does not, and nor does a wound that has just dropped into a new box.
 */
function trackRecords(actor: Actor): Record<string, LogEvent> {
  const { log, health, format } = actor.system;
  if (format > DATA_FORMAT) return {};
  const live = inOrder(log).filter(([, { undone }]) => !undone);
  const tracks = tracksOf(
    live.map(([, event]) => event),
    health.track,
  );
  const records = live.flatMap(([id, event], index): [string, LogEvent][] =>
    health.landings[id] && !event.track ? [[id, { ...event, track: tracks[index]! }]] : [],
  );
  if (health.hasNewTrack) records.push([`track-${Object.keys(log).length}`, newEvent(actor, { kind: "track" })]);
  return Object.fromEntries(records);
}

export function upkeepWrites(uuid: string): Write[] {
  const actor = findActor(uuid);
  // A module's own type of actor has no wounds of ours.
  if (!actor?.system.health || actor.pack) return [];
  const log = trackRecords(actor);
  const record: Write[] = foundry.utils.isEmpty(log) ? [] : [() => actor.update({ system: { log } })];
  return [...safeTogether(actor, [...record, ...statusWrites(actor, woundIcons(actor))]), ...undoneCardWrites(actor)];
}

const requestUpkeep = defineCommand<string, string>("woundIcons", {
  // One that is under way may have looked before the latest wound, so no two are the same step.
  subject: () => foundry.utils.randomID(),
  prepare: (uuid) => uuid,
  authorise: () => undefined,
  followUp: upkeepWrites,
  worksWithoutGM: true,
});

/** Settles once the actor's icons and cards match its wounds. */
export async function showWounds({ uuid }: Actor): Promise<void> {
  if (uuid && upkeepWrites(uuid).length) await requestUpkeep(uuid);
}

function keepUp(actor: Actor | null): void {
  const uuid = actor?.uuid;
  if (!uuid) return;
  addChore(uuid, () => upkeepWrites(uuid));
}

const keepUpEveryone = (): void => {
  if (game.user.isGM) actorsInPlay().forEach(keepUp);
};

/** Call it once the world's documents exist. */
export function keepWoundsCurrent(): void {
  const onChange = (actor: Actor | null, userId: unknown, reshapes: boolean): void => {
    keepUp(actor);
    // With no GM online, an owner who reshapes a wound track sees to its icons themselves.
    if (actor && reshapes && userId === game.user.id && !game.users.activeGM) void attempt(() => showWounds(actor));
  };
  Hooks.on("createActor", keepUp);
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
