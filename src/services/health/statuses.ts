// The status icons for wounds, conditions and stances.
import type { Write } from "../../host/commands/command";
import { alwaysShown, registerStatus } from "../../host/generation";
import { icon, SYSTEM_ID } from "../../host/system";
import { isTimer } from "../../rules/conditions/condition";
import type { ConditionTerms } from "../../rules/conditions/condition";
import { heldAs } from "../../rules/conditions/lasting";
import { traitKey } from "../../rules/rolls/modifiers";
import { STANCES } from "../../rules/exchange/attack";
import type { Stance } from "../../rules/exchange/attack";
import { HURT, WOUNDS } from "../../rules/health/wounds";
import { tabulate } from "../../rules/numbers";

const ICONS = {
  hurt: icon("bleeding-wound"),
  veryHurt: icon("broken-bone"),
  incapacitated: icon("knocked-out-stars"),
  nearDeath: icon("grim-reaper"),
  defeated: icon("kneeling"),
  engaged: icon("crossed-swords"),
  berserk: icon("enrage"),
  unaware: icon("sight-disabled"),
  surprised: icon("surprised"),
  dodging: icon("dodging"),
};
const OVERLAYS = ["incapacitated", "nearDeath", "defeated", "dead"];

/** A fixed id means that an icon cannot be made twice, and tells ours from one that the GM set. */
const effectId = (status: string): string => `cc${status}`.padEnd(16, "0").slice(0, 16);

export function registerStatuses(): void {
  for (const [id, img] of Object.entries(ICONS)) {
    // Wound icons follow the wound boxes, so the token HUD offers only the stances.
    const hud = STANCES.some((stance) => stance === id);
    registerStatus({ id, _id: effectId(id), name: `CROWE.Status.${id}`, img, hud });
  }
}

/** The ids of the conditions that the token HUD has offered. */
const listed = new Set<string>();

export const isConditionStatus = (id: string): boolean => listed.has(id);

/** Foundry's own statuses that are off the HUD because a condition has their name, such as its Poisoned. */
const displaced = new Set<CONFIG.StatusEffect>();

/** Offers these conditions on the token HUD, and no longer any other, nor a look-alike that does nothing. */
export function registerConditionStatuses(conditions: ConditionTerms[]): void {
  const names = new Set(conditions.map(({ name }) => traitKey(name)));
  for (const status of Object.values(CONFIG.statusEffects)) {
    if (displaced.delete(status)) status.hud = true;
    const isOurs = status.id in ICONS || status.id === "dead";
    const isLookAlike =
      !isOurs && (status.hud ?? true) === true && names.has(traitKey(game.i18n.localize(status.name ?? "")));
    if (isLookAlike && !listed.has(status.id)) displaced.add(status);
    if (isLookAlike || listed.has(status.id)) status.hud = false;
  }
  for (const { id, name, img } of conditions) {
    registerStatus({ id, _id: effectId(id), name, img });
    listed.add(id);
  }
}

async function statusData(actor: Actor, status: string): Promise<ActiveEffect.CreateData> {
  const condition = heldAs(actor.system.lasting, status)?.terms;
  if (condition) {
    const { name, img } = condition;
    const flags = { [SYSTEM_ID]: { condition: status } };
    return { _id: effectId(status), name, img, statuses: [status], flags, ...alwaysShown() };
  }
  const effect = await ActiveEffect.implementation.fromStatusEffect(status);
  const flags = OVERLAYS.includes(status) ? { core: { overlay: true } } : {};
  return { ...effect.toObject(), _id: effectId(status), flags };
}

/** Whether each of some statuses should be on or off. Any other is left alone. */
export type WantedStatuses = Record<string, boolean>;

/** The writes that would give an actor these statuses. */
export function statusWrites(actor: Actor, wanted: WantedStatuses): Write[] {
  const ids = Object.keys(wanted);
  const missing = ids.filter((id) => wanted[id] && !actor.statuses.has(id) && !actor.effects.has(effectId(id)));
  const stale = ids.filter((id) => !wanted[id] && actor.effects.has(effectId(id)));
  const add: Write = async () =>
    actor.createEmbeddedDocuments("ActiveEffect", await Promise.all(missing.map((id) => statusData(actor, id))), {
      keepId: true,
    });
  const remove: Write = () => actor.deleteEmbeddedDocuments("ActiveEffect", stale.map(effectId));
  return [...(missing.length ? [add] : []), ...(stale.length ? [remove] : [])];
}

/** An unlinked token keeps its actor's data, Items and effects in one record, so its writes go one at a time. */
export const safeTogether = (actor: Actor, writes: Write[]): Write[] => (actor.isToken ? writes.slice(0, 1) : writes);

function conditionIcons({ system, effects }: Actor): WantedStatuses {
  const shown = effects.contents.flatMap((effect) => effect.getFlag(SYSTEM_ID, "condition") ?? []);
  const held = system.lasting.conditions.flatMap(({ terms }) => (isTimer(terms) ? [] : terms.id));
  return tabulate([...shown, ...held], (id) => held.includes(id));
}

/** The icons that follow from the log: those of wounds, and those of conditions. */
export function woundIcons(actor: Actor): WantedStatuses {
  const { system } = actor;
  const { condition, dead, out } = system.health;
  const icons = tabulate(WOUNDS.slice(HURT), (wound) => wound === condition);
  return {
    ...conditionIcons(actor),
    ...icons,
    defeated: out && !dead && !icons.incapacitated && !icons.nearDeath,
    dead,
  };
}

export const stancesOf = (actor: Actor): Record<Stance, boolean> =>
  tabulate(STANCES, (stance) => actor.statuses.has(stance));
