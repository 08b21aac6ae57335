// A stretch of downtime is a list of plain effects. To add a kind, give it a shape in `Effect` and a row in `KINDS`.
import { ArtifactModel } from "../../data/item/artifact";
import { isUsedUp } from "../../data/item/artifact-workshop";
import { ComponentModel } from "../../data/item/component";
import { modelOf } from "../../data/item/model-of";
import { actorsWith } from "../../host/actors-in-play";
import type { Write } from "../../host/commands/command";
import { t } from "../../host/i18n";
import { findActor } from "../../host/system";
import type { Recovery } from "../../rules/downtime/activities";
import type { NewEvents } from "../../rules/exchange/fighter";
import { EVERYTHING, pauseWrites } from "../battle/pauses";
import { eventsWrite, undoneEvents } from "../conditions/harm";
import { everyArtifact, findDesign } from "../crafting/find-designs";
import { eventWrite } from "../health/events";
import { statusWrites, woundIcons } from "../health/statuses";
import { whyWorkStays, workUndoWrites, workWrites } from "./work-effect";
import type { WorkEffect } from "./work-effect";

/** `target` is the uuid of the actor or artifact that it is written to. */
export type Effect = { target: string } & (
  | Recovery
  | { kind: "break" }
  | { kind: "days"; events: NewEvents }
  | WorkEffect
  | { kind: "maintain"; key: string; from: number | null; to: number }
  | { kind: "find"; name: string; foundBy: string; data: Item.CreateData & { _id: string } }
);

/** The ids of the request that passed the time, and of the one that undoes it. */
export interface Steps {
  passed: string;
  undone: string;
}

/** Both functions give the writes that are still missing, and none once their work is done. */
interface Kind<One> {
  writes(effect: One, steps: Steps): Write[];
  undoWrites(effect: One, steps: Steps): Write[];
  /** Why it can no longer be undone, or "". */
  whyItStays?(effect: One): string;
}

type EffectOf<Name> = Extract<Effect, { kind: Name }>;

const eventId = ({ kind }: Effect, { passed }: Steps): string => `${kind}-${passed}`;

function recoveryWrites(effect: EffectOf<Recovery["kind"]>, steps: Steps): Write[] {
  const actor = findActor(effect.target);
  if (!actor || actor.system.log[eventId(effect, steps)]) return [];
  const amount = effect.kind === "heal" ? effect.levels : 0;
  return [eventWrite(actor, eventId(effect, steps), { kind: effect.kind, amount, note: t("Downtime.title") })];
}

function undoingWrites(actor: Actor | null, keys: string[]): Write[] {
  if (!actor) return [];
  const log = undoneEvents(actor, keys);
  return foundry.utils.isEmpty(log)
    ? statusWrites(actor, woundIcons(actor))
    : [() => actor.update({ system: { log } })];
}

const eventUndoWrites = (effect: Effect, steps: Steps): Write[] =>
  undoingWrites(findActor(effect.target), [eventId(effect, steps)]);

/** The artifact, even if it has been given away since. */
function artifactOf({ target }: Effect): ArtifactModel | null {
  const design = findDesign(target);
  return design instanceof ArtifactModel ? design : null;
}

/** Moves the time of the last Maintenance, unless someone has done it by hand since. */
function tendingWrites(effect: EffectOf<"maintain">, from: number | null, tendedAt: number | null): Write[] {
  const artifact = artifactOf(effect);
  if (!artifact || from === tendedAt || (artifact.upkeep[effect.key]?.tendedAt ?? null) !== from) return [];
  return [() => artifact.parent.update({ system: { upkeep: { [effect.key]: { unmet: false, tendedAt } } } })];
}

const foundItems = ({ foundBy }: EffectOf<"find">): Item[] =>
  actorsWith((own) => own?.items?.length).flatMap(({ items }) =>
    items.filter((item) => modelOf(item, ComponentModel)?.foundBy === foundBy),
  );

function whyFindStays({ foundBy, name }: EffectOf<"find">): string {
  const user = everyArtifact().find((artifact) =>
    Object.entries(artifact.usedUp).some(([key, { data }]) => isUsedUp(artifact, key) && data.includes(foundBy)),
  );
  return user ? t("Refusal.findUsed", { name, project: user.parent.name }) : "";
}

const KINDS: { [Name in Effect["kind"]]: Kind<EffectOf<Name>> } = {
  heal: { writes: recoveryWrites, undoWrites: eventUndoWrites },
  care: { writes: recoveryWrites, undoWrites: eventUndoWrites },
  break: {
    writes(effect, steps) {
      const actor = findActor(effect.target);
      return actor ? pauseWrites([actor], "break", eventId(effect, steps), () => EVERYTHING) : [];
    },
    undoWrites: eventUndoWrites,
  },
  days: {
    writes({ target, events }) {
      const actor = findActor(target);
      const isLogged = Object.keys(events).some((key) => actor?.system.log[key]?.undone === false);
      return actor && !isLogged ? [eventsWrite(actor, events)] : [];
    },
    undoWrites: ({ target, events }) => undoingWrites(findActor(target), Object.keys(events)),
  },
  work: {
    writes: (effect) => workWrites(effect, artifactOf(effect)),
    undoWrites: (effect, { undone }) => workUndoWrites(effect, artifactOf(effect), undone),
    whyItStays: (effect) => whyWorkStays(effect, artifactOf(effect)),
  },
  maintain: {
    writes: (effect) => tendingWrites(effect, effect.from, effect.to),
    undoWrites: (effect) => tendingWrites(effect, effect.to, effect.from),
  },
  find: {
    writes({ target, data }) {
      const parent = findActor(target);
      return parent && !parent.items.has(data._id) ? [() => Item.create({ ...data }, { parent, keepId: true })] : [];
    },
    undoWrites: (effect) => foundItems(effect).map((item) => () => item.delete()),
    whyItStays: whyFindStays,
  },
};

const kindOf = (effect: Effect): Kind<Effect> => KINDS[effect.kind];

/** Effects on different targets are written together, and those on one target in turn. */
function inTurns(effects: Effect[], missing: (effect: Effect) => Write[]): Write[] {
  const byTarget = Map.groupBy(effects, ({ target }) => target);
  return [...byTarget.values()].flatMap((own) => own.map(missing).find((writes) => writes.length) ?? []);
}

export const effectWrites = (effects: Effect[], steps: Steps): Write[] =>
  inTurns(effects, (effect) => kindOf(effect).writes(effect, steps));

export const effectUndoWrites = (effects: Effect[], steps: Steps): Write[] =>
  inTurns(effects.toReversed(), (effect) => kindOf(effect).undoWrites(effect, steps));

export const whyEffectsStay = (effects: Effect[]): string =>
  effects.map((effect) => kindOf(effect).whyItStays?.(effect)).find(Boolean) ?? "";
