// Wounds and healing outside an exchange. Each writes only what its owner may, so it needs no GM online.
import { appearanceOf, publicName, speakerOf } from "../../data/actor/appearance";
import { cardIdFor } from "../../host/commands/stored-requests";
import { gmIds } from "../../host/generation";
import { listWords, t } from "../../host/i18n";
import { refuse, requireCharacter, requireGM, requireOptions } from "../../host/refusal";
import type { LoggedEvent } from "../../rules/conditions/lasting";
import { eventPath } from "../../rules/conditions/log";
import { requireCounts, requireOneOf } from "../../rules/errors";
import { marksAt, NEAR_DEATH, woundFor, WOUNDS, type Wound } from "../../rules/health/wounds";
import { effectOn } from "../../rules/history/effects";
import type { UndoRequest } from "../../rules/history/undo";
import { undoing } from "../history/undo";
import { requireControl } from "../rolls/rolls";
import { defineActorStep, logging } from "./actor-step";

/** The Final Damage once modules have had their say. A cancelled wound is 0. */
export function damageAfterHooks(actor: Actor, finalDamage: number): number {
  const wound = { finalDamage };
  if (!finalDamage || Hooks.call("clanCrowe.preWound", actor, wound) === false) return 0;
  requireCounts(wound);
  return wound.finalDamage;
}

export interface WoundOptions {
  /** The cause, for the victim's log and the card. */
  note?: string;
  /** Posts a card with Undo, as the buttons do. An actor in a compendium gets none. */
  card?: boolean;
}

const requestWound = defineActorStep<WoundOptions & { finalDamage: number }>("wound", {
  isOwners: true,
  decide(actor, details, { id: key, user }) {
    requireCounts({ finalDamage: details.finalDamage });
    const [finalDamage, note] = [damageAfterHooks(actor, details.finalDamage), String(details.note)];
    const level = woundFor({ finalDamage });
    if (!level) return null;
    const victim = appearanceOf(actor);
    const card = {
      _id: cardIdFor(key),
      type: "wound" as const,
      author: user.id,
      speaker: speakerOf(actor),
      // No player has a part in this wound, so even a nameless card would tell them that someone is there.
      whisper: victim.hidden ? gmIds() : [],
      system: { victim, key, finalDamage, note },
    };
    const words = { wound: listWords([t(`Outcome.${level}`), note]) };
    const decision = logging(actor, { [key]: { kind: "wound", amount: finalDamage, note } }, "wound", words);
    return { ...decision, cards: details.card ? [card] : [] };
  },
});

/** Deals a wound. Body and armour are not taken off. */
export async function wound(actor: Actor, finalDamage: number, options: WoundOptions = {}): Promise<void> {
  const { note = "", card } = requireOptions(options);
  requireControl(actor);
  requireCounts({ finalDamage });
  await requestWound(actor, { finalDamage, note, card });
}

/** How many wounds are marked at each level, and the penalty in effect. */
export function wounds(actor: Actor): Record<Wound, number> & { penalty: number } {
  requireCharacter(actor);
  return { ...actor.system.health.wounds, penalty: actor.system.health.penalty };
}

const requestClearing = defineActorStep<{ subject: string }>("clearWound", {
  isOwners: true,
  decide: (actor, { subject }) =>
    actor.system.health.marks.some(({ id }) => id === subject)
      ? logging(actor, { [`clear-${subject}`]: { kind: "clear", subject } }, "clearWound")
      : null,
});

/** Unmarks a box. `which` is a level, for the latest wound there, or the id of a wound in `system.health.marks`. */
export async function clearWound(actor: Actor, which: string): Promise<void> {
  requireControl(actor);
  const { marks, landings } = actor.system.health;
  const isId = Object.hasOwn(landings, which);
  const level = isId ? -1 : WOUNDS.indexOf(requireOneOf("wound", which, WOUNDS));
  const mark = marks.findLast((one) => one.id === which || one.level === level);
  if (mark) await requestClearing(actor, { subject: mark.id });
}

/** Owners keep their own wound boxes and conditions. Spent points and rolls are the GM's to give back. */
export const isOwnersToUndo = (kind: string): boolean =>
  ["wound", "defeat", "clear", "heal", "care", "condition", "cure"].includes(kind);

const eventAt = ({ system: { log } }: Actor, key: string): LoggedEvent =>
  Object.hasOwn(log, key) && log[key]?.kind !== "start" ? log[key]! : refuse("noEvent");

/** What undoing one event of a log starts from. */
export function eventToUndo(actor: Actor, key: string): UndoRequest {
  const event = eventAt(actor, key);
  return { made: event.undone ? [] : [effectOn("event", actor.uuid, eventPath(key), event)] };
}

const requestEventUndo = defineActorStep<{ key: string }>("undoEvent", {
  isOwners: true,
  decide(actor, { key }, { user }) {
    if (!isOwnersToUndo(eventAt(actor, key).kind)) requireGM(user);
    return undoing(eventToUndo(actor, key), user);
  },
});

/** Takes back the event with this key in `system.log`, and all that rests on it. */
export async function undoEvent(actor: Actor, key: string): Promise<void> {
  await requestEventUndo(actor, { key });
}

const requestRestoring = defineActorStep<{ key: string }>("restoreEvent", {
  isGMOnly: true,
  decide(actor, { key }) {
    const { order, track, ...event } = eventAt(actor, key);
    return event.undone ? logging(actor, { [key]: { ...event, undone: false } }, "restoreEvent") : null;
  },
});

/** GM only. Brings back an event that was undone, or harm that was held for the GM, as the latest in the log. */
export async function restoreEvent(actor: Actor, key: string): Promise<void> {
  await requestRestoring(actor, { key });
}

export function requireLiving(actor: Actor): void {
  if (actor.system.health.dead) refuse("dead", { name: publicName(actor) });
}

const requestHeal = defineActorStep<{ levels: number }>("heal", {
  isOwners: true,
  decide(actor, { levels }, { id }) {
    requireCounts({ levels });
    requireLiving(actor);
    return levels ? logging(actor, { [id]: { kind: "heal", amount: levels } }, "heal") : null;
  },
});

/** Lowers every wound by this many levels. */
export async function heal(actor: Actor, levels: number): Promise<void> {
  requireControl(actor);
  requireCounts({ levels });
  await requestHeal(actor, { levels });
}

const requestFate = defineActorStep<{ dead: boolean }>("setDead", {
  isGMOnly: true,
  decide(actor, { dead }, { id }) {
    const { marks, fatal } = actor.system.health;
    const subject = marksAt(marks, NEAR_DEATH)[0]?.id ?? refuse("notNearDeath", { name: publicName(actor) });
    const rulings = dead ? [subject].filter((one) => !fatal.includes(one)) : fatal;
    const keyed = rulings.map((one, index) => [
      `${id}-${index}`,
      { kind: "death", subject: one, amount: Number(!dead) },
    ]);
    return logging(actor, Object.fromEntries(keyed), dead ? "dead" : "dying");
  },
});

/** GM only. Rules on an actor at Near Death: dead, or only dying. */
export async function setDead(actor: Actor, dead: boolean): Promise<void> {
  await requestFate(actor, { dead });
}
