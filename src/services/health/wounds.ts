// Wounds and healing outside an exchange. An owner writes these directly, so they need no GM online.
import { publicName } from "../../data/actor/appearance";
import { refuse, requireGM } from "../../host/refusal";
import { requireIntegers } from "../../rules/errors";
import { REST_LEVELS } from "../../rules/health/health";
import { marksAt, NEAR_DEATH } from "../../rules/health/wounds";
import type { Wound } from "../../rules/health/wounds";
import { record, writeHealth } from "./health-log";
import { requireControl } from "../rolls/rolls";
import { takeBreak } from "../battle/rounds";

/** The Final Damage once modules have had their say. A cancelled wound is 0. */
export function damageAfterHooks(actor: Actor, finalDamage: number): number {
  const wound = { finalDamage };
  if (!finalDamage || Hooks.call("clanCrowe.preWound", actor, wound) === false) return 0;
  requireIntegers(wound, 0);
  return wound.finalDamage;
}

export async function wound(actor: Actor, finalDamage: number, { note = "" }: { note?: string } = {}): Promise<void> {
  requireControl(actor);
  requireIntegers({ finalDamage }, 0);
  const amount = damageAfterHooks(actor, finalDamage);
  if (!amount) return;
  await record(actor, { kind: "wound", amount, note });
  Hooks.callAll("clanCrowe.wound", actor, { finalDamage: amount });
}

export function wounds(actor: Actor): Record<Wound, number> & { penalty: number } {
  if (!(actor instanceof Actor)) refuse("noActor");
  return { ...actor.system.health.wounds, penalty: actor.system.health.penalty };
}

/** Unmarks the box that this wound sits in. */
export async function clearWound(actor: Actor, woundId: string): Promise<void> {
  requireControl(actor);
  await record(actor, { kind: "clear", subject: woundId }, `clear-${woundId}`);
}

/** Owners keep their own wound boxes. Spent points and Will rolls are the GM's to give back. */
export const isOwnersToUndo = (kind: string): boolean => ["wound", "defeat", "clear", "heal", "care"].includes(kind);

/** Takes back an event of the log, as though it had never happened. */
export async function undoEvent(actor: Actor, id: string): Promise<void> {
  requireControl(actor);
  const event = actor.system.log[id];
  if (!event) return;
  if (!isOwnersToUndo(event.kind)) requireGM();
  await writeHealth(actor, { log: { [id]: { undone: true } } });
}

export function requireLiving(actor: Actor): void {
  if (actor.system.health.dead) refuse("dead", { name: publicName(actor) });
}

export async function heal(actor: Actor, levels: number): Promise<void> {
  requireControl(actor);
  requireIntegers({ levels }, 0);
  requireLiving(actor);
  if (levels) await record(actor, { kind: "heal", amount: levels });
}

export async function rest(actor: Actor, weeks = 1): Promise<void> {
  requireIntegers({ weeks }, 1);
  await heal(actor, weeks * REST_LEVELS);
  await takeBreak(actor);
}

/** Care after a fight clears the Scratches. */
export async function care(actor: Actor): Promise<void> {
  requireControl(actor);
  await record(actor, { kind: "care" });
  await takeBreak(actor);
}

/** The GM's ruling on an actor at Near Death: dead, or only dying. */
export async function setDead(actor: Actor, dead: boolean): Promise<void> {
  requireGM();
  requireControl(actor);
  const { marks, fatal } = actor.system.health;
  const subject = marksAt(marks, NEAR_DEATH)[0]?.id ?? refuse("notNearDeath", { name: publicName(actor) });
  if (dead) await record(actor, { kind: "death", subject }, `death-${subject}`);
  else await writeHealth(actor, { log: Object.fromEntries(fatal.map((id) => [`death-${id}`, { undone: true }])) });
}
