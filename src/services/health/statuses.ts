import { registerStatus } from "../../host/generation";
import { actsAlone, defineRequest } from "../../host/relay";
import { findActor, icon } from "../../host/system";
import { STANCES } from "../../rules/exchange/attack";
import type { Stance } from "../../rules/exchange/attack";
import { tabulate } from "../../rules/numbers";
import { HURT, WOUNDS } from "../../rules/health/wounds";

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
const effectId = (status: string): string => `cc${status}`.padEnd(16, "0");

export function registerStatuses(): void {
  for (const [id, img] of Object.entries(ICONS)) {
    // Wound icons follow the wound boxes, so the token HUD offers only the stances.
    const hud = STANCES.some((stance) => stance === id);
    registerStatus({ id, _id: effectId(id), name: `CROWE.Status.${id}`, img, hud });
  }
}

async function statusData(status: string): Promise<ActiveEffect.CreateData> {
  const effect = await ActiveEffect.implementation.fromStatusEffect(status);
  const flags = OVERLAYS.includes(status) ? { core: { overlay: true } } : {};
  return { ...effect.toObject(), _id: effectId(status), flags };
}

type Wanted = () => Record<string, boolean | undefined>;
const MOST_TRIES = 4;

function compare(actor: Actor, wanted: ReturnType<Wanted>): Record<"missing" | "stale", string[]> {
  const ids = Object.keys(wanted);
  return {
    missing: ids.filter((id) => wanted[id] && !actor.statuses.has(id) && !actor.effects.has(effectId(id))),
    stale: ids.filter((id) => wanted[id] === false && actor.effects.has(effectId(id))),
  };
}

/** Another client may be doing the same, so this looks again after each write, even a refused one. */
async function converge(actor: Actor, wanted: Wanted): Promise<void> {
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    const { missing, stale } = compare(actor, wanted());
    if (!missing.length && !stale.length) return;
    try {
      const data = await Promise.all(missing.map(statusData));
      if (data.length) await actor.createEmbeddedDocuments("ActiveEffect", data, { keepId: true });
      if (stale.length) await actor.deleteEmbeddedDocuments("ActiveEffect", stale.map(effectId));
    } catch (error) {
      if (tries === MOST_TRIES) throw error;
    }
  }
}

const lastWrite = new WeakMap<Actor, Promise<unknown>>();

function setStatuses(actor: Actor, wanted: Wanted): Promise<void> {
  const write = Promise.allSettled([lastWrite.get(actor)]).then(() => converge(actor, wanted));
  lastWrite.set(actor, write);
  return write;
}

function woundIcons({ system }: Actor): ReturnType<Wanted> {
  const { condition, dead, out } = system.health;
  const icons = tabulate(WOUNDS.slice(HURT), (wound) => wound === condition);
  return { ...icons, defeated: out && !dead && !icons.incapacitated && !icons.nearDeath, dead };
}

const requestIcons = defineRequest<string>("woundIcons", async (uuid) => {
  const actor = findActor(uuid);
  if (actor) await showWounds(actor);
});

/**
 * Brings the wound icons into line with the wound boxes, and leaves every other status alone.
 * With a GM online only their tab writes them, so that two wounds at once do not race for one icon.
 */
export async function showWounds(actor: Actor): Promise<void> {
  if (actsAlone()) return setStatuses(actor, () => woundIcons(actor));
  const { missing, stale } = compare(actor, woundIcons(actor));
  if (missing.length || stale.length) await requestIcons(foundry.utils.randomID(), () => actor.uuid);
}

export const setStances = (actor: Actor, stances: Partial<Record<Stance, boolean>>): Promise<void> =>
  setStatuses(actor, () => stances);

export const stancesOf = (actor: Actor): Record<Stance, boolean> =>
  tabulate(STANCES, (stance) => actor.statuses.has(stance));
