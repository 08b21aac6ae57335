// Writes a strike to its card, and makes the actors agree with it. Only the acting GM's tab runs this.
import { ExchangeModel } from "../../data/message/exchange";
import type { StrikeData } from "../../data/message/exchange";
import { setting } from "../../data/settings";
import { refuse } from "../../host/refusal";
import { findActor } from "../../host/system";
import { foldHealth, foreseeWound } from "../../rules/health/health";
import { newest, writeHealth } from "../health/health-log";
import type { HealthChanges } from "../health/health-log";
import { outcomeOf } from "./outcome";
import { damageAfterHooks } from "../health/wounds";

export function exchangeOf(card: ChatMessage | undefined): ExchangeModel {
  return card?.system instanceof ExchangeModel && game.messages.has(card.id ?? "") ? card.system : refuse("noCard");
}

/** The key of this strike's wound in the victim's log. */
const eventId = (card: ChatMessage, strikeId: string): string => `${card.id}-${strikeId}`;

/** Works out a resolved strike's wound afresh. `wound` says what becomes of it if there is one. */
export function withWound(card: ChatMessage, id: string, strike: StrikeData, wound?: StrikeData["wound"]): StrikeData {
  const fresh = { ...strike, moduleDamage: null, landed: null };
  const { to, finalDamage, defeats } = outcomeOf(fresh);
  if (!finalDamage && !defeats) return { ...fresh, wound: "none" };
  const state = wound ?? (setting("woundsWaitForGM") ? "waiting" : "applied");
  const victim = findActor(to.uuid);
  if (state !== "applied" || !victim) return { ...fresh, wound: state };

  const damage = damageAfterHooks(victim, finalDamage);
  const applied: StrikeData = {
    ...fresh,
    wound: damage || defeats ? state : "none",
    moduleDamage: damage === finalDamage ? null : damage,
  };
  const dealt = outcomeOf(applied).wound;
  const { [eventId(card, id)]: _earlier, ...events } = victim.system.log;
  const health = foldHealth({ events, track: victim.system.health.track });
  return { ...applied, landed: dealt && foreseeWound({ health, wound: dealt }).level };
}

/** The commit point of a step: one update of the card. Each strike written gets its next revision. */
async function commit(card: ChatMessage, changed: Record<string, StrikeData>): Promise<void> {
  const entries = Object.entries(changed).map(([id, strike]) => [id, { ...strike, revision: strike.revision + 1 }]);
  const updated = await card.update({ system: { strikes: Object.fromEntries(entries) } });
  if (!updated) refuse("requestBlocked");
}

/** Brings both actors into line with a strike. It can be repeated, and writes only what is missing. */
export async function reconcile(card: ChatMessage, id: string, { woundsOnly = false } = {}): Promise<void> {
  const strike = exchangeOf(card).strikes[id]!;
  const { revision, state, defense } = strike;
  const key = eventId(card, id);
  const outcome = state === "resolved" && strike.wound === "applied" ? outcomeOf(strike) : null;

  for (const role of ["target", "attacker"] as const) {
    const actor = findActor(strike[role].uuid);
    if (!actor) continue;
    const earlier = actor.system.log[key];
    const isVictim = outcome?.victim === role;
    const changes: HealthChanges = {};
    const isBehind = !earlier || earlier.revision < revision;
    if (isBehind && isVictim) {
      const event = newest(actor, {
        kind: outcome.defeats ? "defeat" : "wound",
        amount: outcome.finalDamage,
        note: outcome.from.name,
        revision,
      });
      // A wound that is only being corrected keeps its place among the others.
      changes.log = { [key]: earlier && !earlier.undone ? { ...event, order: earlier.order } : event };
    } else if (isBehind && earlier) changes.log = { [key]: { undone: true, revision } };

    // Not on a repeat, which may come after the round has ended.
    const justDefended = !woundsOnly && role === "target" && state === "resolved" && strike.revealed === revision;
    const { round } = actor.system;
    if (justDefended && (defense === "dodge" || defense === "parry") && (!round.defended || round.guard)) {
      changes.round = { defended: true, guard: round.guard && defense !== "parry" };
    }
    if (changes.log || changes.round || earlier) await writeHealth(actor, changes);
    if (isBehind && isVictim) Hooks.callAll("clanCrowe.wound", actor, { finalDamage: outcome.finalDamage });
  }
}

/** Settles a strike whose dice are all in. A module may change its numbers first, or cancel it. */
export function resolved(card: ChatMessage, id: string, answered: StrikeData): StrikeData {
  const strike = foundry.utils.deepClone(answered);
  if (Hooks.call("clanCrowe.preStrike", strike, card) === false)
    return noted({ ...answered, state: "cancelled" }, "moduleCancelled");
  return withWound(card, id, { ...strike, state: "resolved", revealed: strike.revision + 1 });
}

export const noted = (strike: StrikeData, key: string, by = "", value = 0): StrikeData => ({
  ...strike,
  notes: [...strike.notes, { key, by, value }],
});

/** Commits a step, writes its wounds, and tells modules of each strike that it resolved. */
export async function applyStep(card: ChatMessage, changed: Record<string, StrikeData>): Promise<void> {
  await commit(card, changed);
  for (const [id, strike] of Object.entries(changed)) {
    await reconcile(card, id);
    if (strike.state === "resolved" && strike.revealed > strike.revision) {
      Hooks.callAll("clanCrowe.strike", strike, outcomeOf(strike), card);
    }
  }
}
