// Wounds and healing outside an exchange. Each writes only what its owner may, so it needs no GM online.
import { publicName } from "../../data/actor/appearance";
import type { LogEvent } from "../../data/actor/character";
import { defineCommand } from "../../host/commands/requests";
import { refuse, requireCharacter, requireGM, requireOptions } from "../../host/refusal";
import { findActor } from "../../host/system";
import { requireCounts, requireOneOf } from "../../rules/errors";
import { marksAt, NEAR_DEATH, WOUNDS } from "../../rules/health/wounds";
import type { Wound } from "../../rules/health/wounds";
import { requireControl } from "../rolls/rolls";
import { eventWrite, newEvent } from "./events";
import type { NewEvent } from "./events";
import { showWounds, upkeepWrites } from "./upkeep";
import { woundCardWrites } from "./wound-cards";

async function writeLog(actor: Actor, log: Record<string, LogEvent>): Promise<void> {
  await actor.update({ system: { log } });
  await showWounds(actor);
}

export const record = (actor: Actor, event: NewEvent, id: string = foundry.utils.randomID()): Promise<void> =>
  writeLog(actor, { [id]: newEvent(actor, event) });

const takeBack = (actor: Actor, ids: string[]): Promise<void> =>
  writeLog(actor, Object.fromEntries(ids.map((id) => [id, { ...actor.system.log[id]!, undone: true }])));

/** The Final Damage once modules have had their say. A cancelled wound is 0. */
export function damageAfterHooks(actor: Actor, finalDamage: number): number {
  const wound = { finalDamage };
  if (!finalDamage || Hooks.call("clanCrowe.preWound", actor, wound) === false) return 0;
  requireCounts(wound);
  return wound.finalDamage;
}

interface Injury {
  uuid: string;
  finalDamage: number;
  note: string;
}

const victimOf = ({ uuid }: Injury): Actor => findActor(uuid) ?? refuse("noActor");

const requestWound = defineCommand<Injury, Injury>("woundWithCard", {
  // Two falls of the same height are two wounds. The buttons themselves ignore a double click.
  subject: () => foundry.utils.randomID(),
  prepare: (injury) => injury,
  authorise: (injury, user) => requireControl(victimOf(injury), user),
  commit(injury, { id }) {
    const amount = damageAfterHooks(victimOf(injury), injury.finalDamage);
    return amount ? [eventWrite(victimOf(injury), id, { kind: "wound", amount, note: injury.note })] : [];
  },
  isCommitted: ({ uuid }, { id }) => !!findActor(uuid)?.system.log[id],
  followUp: (injury, asker) => [...woundCardWrites(victimOf(injury), asker), ...upkeepWrites(injury.uuid)],
  onDone(injury, { id }) {
    const actor = victimOf(injury);
    Hooks.callAll("clanCrowe.wound", actor, { finalDamage: actor.system.log[id]!.amount });
  },
  worksWithoutGM: true,
});

export interface WoundOptions {
  /** The cause, for the victim's log and the card. */
  note?: string;
  /** Posts a card with Undo, as the buttons do. An actor in a compendium gets none. */
  card?: boolean;
}

/** Deals a wound. Body and armour are not taken off. */
export async function wound(actor: Actor, finalDamage: number, options: WoundOptions = {}): Promise<void> {
  const { note = "", card } = requireOptions(options);
  requireControl(actor);
  requireCounts({ finalDamage });
  if (card && !actor.pack) return void (await requestWound({ uuid: actor.uuid ?? "", finalDamage, note }));
  const amount = damageAfterHooks(actor, finalDamage);
  if (!amount) return;
  await record(actor, { kind: "wound", amount, note });
  Hooks.callAll("clanCrowe.wound", actor, { finalDamage: amount });
}

/** How many wounds are marked at each level, and the penalty in effect. */
export function wounds(actor: Actor): Record<Wound, number> & { penalty: number } {
  requireCharacter(actor);
  return { ...actor.system.health.wounds, penalty: actor.system.health.penalty };
}

/** Unmarks a box. `which` is a level, for the latest wound there, or the id of a wound in `system.health.marks`. */
export async function clearWound(actor: Actor, which: string): Promise<void> {
  requireControl(actor);
  const { marks, landings } = actor.system.health;
  const isId = Object.hasOwn(landings, which);
  const level = isId ? -1 : WOUNDS.indexOf(requireOneOf("wound", which, WOUNDS));
  const mark = marks.findLast((one) => one.id === which || one.level === level);
  if (mark) await record(actor, { kind: "clear", subject: mark.id }, `clear-${mark.id}`);
}

/** Owners keep their own wound boxes and conditions. Spent points and rolls are the GM's to give back. */
export const isOwnersToUndo = (kind: string): boolean =>
  ["wound", "defeat", "clear", "heal", "care", "condition", "cure"].includes(kind);

/** Takes back the event with this key in `system.log`, as though it had never happened. */
export async function undoEvent(actor: Actor, id: string): Promise<void> {
  requireControl(actor);
  if (!Object.hasOwn(actor.system.log, id)) refuse("noEvent");
  if (!isOwnersToUndo(actor.system.log[id]!.kind)) requireGM();
  await takeBack(actor, [id]);
}

/** GM only. Brings back an event that was undone, or harm that was held for the GM, as the latest in the log. */
export async function restoreEvent(actor: Actor, id: string): Promise<void> {
  requireGM();
  requireControl(actor);
  const event = Object.hasOwn(actor.system.log, id) ? actor.system.log[id]! : refuse("noEvent");
  const { order, track, ...rest } = event;
  if (event.undone) await record(actor, { ...rest, undone: false }, id);
}

export function requireLiving(actor: Actor): void {
  if (actor.system.health.dead) refuse("dead", { name: publicName(actor) });
}

/** Lowers every wound by this many levels. */
export async function heal(actor: Actor, levels: number): Promise<void> {
  requireControl(actor);
  requireCounts({ levels });
  requireLiving(actor);
  if (levels) await record(actor, { kind: "heal", amount: levels });
}

/** GM only. Rules on an actor at Near Death: dead, or only dying. */
export async function setDead(actor: Actor, dead: boolean): Promise<void> {
  requireGM();
  requireControl(actor);
  const { marks, fatal } = actor.system.health;
  const subject = marksAt(marks, NEAR_DEATH)[0]?.id ?? refuse("notNearDeath", { name: publicName(actor) });
  if (dead) await record(actor, { kind: "death", subject }, `death-${subject}`);
  else
    await takeBack(
      actor,
      fatal.map((id) => `death-${id}`),
    );
}
