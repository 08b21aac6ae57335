// Reads an actor's status icons, and gives the writes that change them.
import type { Write } from "../../host/commands/command";
import { alwaysShown } from "../../host/generation";
import { SYSTEM_ID } from "../../host/system";
import { isTimer } from "../../rules/conditions/condition";
import { heldAs } from "../../rules/conditions/lasting";
import { STANCES, type Stance } from "../../rules/exchange/attack";
import { HURT, WOUNDS } from "../../rules/health/wounds";
import { tabulate } from "../../rules/numbers";
import type { WriteJob } from "./write-jobs";

/** A fixed id means that an icon cannot be made twice, and tells ours from one that the GM set. */
export const effectId = (status: string): string => `cc${status}`.padEnd(16, "0").slice(0, 16);

const OVERLAYS = ["incapacitated", "nearDeath", "defeated", "dead"];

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
export function statusJobs(actor: Actor, wanted: WantedStatuses): WriteJob[] {
  const ids = Object.keys(wanted);
  const missing = ids.filter((id) => wanted[id] && !actor.statuses.has(id) && !actor.effects.has(effectId(id)));
  const stale = ids.filter((id) => !wanted[id] && actor.effects.has(effectId(id)));
  const add: Write = async () =>
    actor.createEmbeddedDocuments("ActiveEffect", await Promise.all(missing.map((id) => statusData(actor, id))), {
      keepId: true,
    });
  const remove: Write = () => actor.deleteEmbeddedDocuments("ActiveEffect", stale.map(effectId));
  const jobs = [
    { key: `${actor.uuid} gains ${missing}`, actor, count: missing.length, send: add },
    { key: `${actor.uuid} loses ${stale}`, actor, count: stale.length, send: remove },
  ];
  return jobs.filter(({ count }) => count);
}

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
