// The steps that nobody has to click: a strike back coming due, a fixed difficulty, a standing defense.
import type { StrikeData } from "../../data/message/exchange";
import { refuse, requireGM } from "../../host/refusal";
import { defineRequest } from "../../host/relay";
import { findActor } from "../../host/system";
import { inOrder } from "../../rules/log";
import { withTerm } from "../../rules/dice/rolls";
import type { PlannedRoll } from "../../rules/dice/rolls";
import type { Defense } from "../../rules/exchange/damage";
import { bestDefense, planDefense, standingDefense } from "./defense";
import { throwDice } from "../rolls/dice";
import { planRoll } from "../rolls/rolls";
import { strikingBodyOf, toughnessOf } from "./sides";
import { applyStep, exchangeOf, reconcile, resolved } from "./strike-store";

/** A card is written by its author, so it counts only if they own whoever attacks on it. */
export function requireGenuine(card: ChatMessage): void {
  const { author } = card;
  const starters = Object.values(exchangeOf(card).strikes).map(({ attacker, target, kind, state }) => {
    // Once accepted, a First Strike may run either way.
    const sides = kind === "firstStrike" && state !== "offered" ? [attacker, target] : [attacker];
    return sides.map((side) => findActor(side.uuid));
  });
  const isGenuine = (actors: (Actor | null)[]): boolean =>
    actors.some((actor) => !author || !actor || actor.testUserPermission(author, "OWNER"));
  if (!starters.every(isGenuine)) refuse("notAuthorsAttacker");
}

/** The strike back of a First Strike, brought up to date with what the first blow did. */
function strikeBack(strike: StrikeData, first: StrikeData | undefined): StrikeData | null {
  const actor = findActor(strike.attacker.uuid);
  const { roll } = strike.attacker;
  if (!first || !actor || !roll || !["held", "felled", "waiting"].includes(strike.state)) return null;
  const { out, penalty } = actor.system.health;
  const isDue = first.state === "cancelled" || (first.state === "resolved" && first.wound !== "waiting");
  const state = isDue ? (out ? "felled" : "waiting") : "held";
  const rolledWith = roll.terms.find((term) => term.source === "wounds")?.value ?? 0;
  if (state === strike.state && (state !== "waiting" || rolledWith === penalty)) return null;
  const terms = withTerm(roll.terms, "wounds", penalty);
  return {
    ...strike,
    state,
    attacker: { ...strike.attacker, strikingBody: strikingBodyOf(actor), roll: { ...roll, terms } },
  };
}

async function answerUnasked(
  card: ChatMessage,
  id: string,
  strike: StrikeData,
  forNpcs: boolean,
): Promise<StrikeData | null> {
  const actor = findActor(strike.target.uuid);
  if (!actor || strike.state !== "waiting") return null;
  const isAnswered = forNpcs && !actor.hasPlayerOwner;
  let defense: Defense | null = "none";
  let plan: PlannedRoll | null = null;
  if (strike.against === "trait") {
    if (!isAnswered || !strike.againstTrait) return null;
    plan = planRoll(actor, strike.againstTrait);
  } else if (strike.against === "defense") {
    defense = standingDefense(actor, strike) ?? (isAnswered ? bestDefense(actor, strike) : null);
    if (!defense) return null;
    plan = planDefense(actor, strike, defense);
  }
  // Nobody chose a roll mode for this roll, so it is as public as the attack, to the attacker too.
  const { whisper = [], blind = false, roller = "" } = strike.attacker.roll ?? {};
  const audience = { whisper: whisper.length && !blind ? [...whisper, roller] : whisper, blind };
  const roll = plan && (await throwDice(plan, { automatic: true, audience }));
  return resolved(card, id, { ...strike, defense, target: { ...strike.target, ...toughnessOf(actor), roll } });
}

/** Takes every step of the card that is due, in order. With `forNpcs`, that includes answering for them. */
export async function settle(card: ChatMessage, forNpcs = false): Promise<void> {
  const current = (id: string): StrikeData => exchangeOf(card).strikes[id]!;
  for (const [id, { after }] of inOrder(exchangeOf(card).strikes)) {
    const due = strikeBack(current(id), exchangeOf(card).strikes[after]);
    if (due) await applyStep(card, { [id]: due });
    // One that the GM has reopened waits for a person.
    const isReopened = current(id).notes.some((note) => note.key === "reopened");
    const answered = isReopened && !forNpcs ? null : await answerUnasked(card, id, current(id), forNpcs);
    if (answered) await applyStep(card, { [id]: answered });
  }
}

/** Finishes whatever a GM who dropped out mid-step left undone. */
export async function catchUp(card: ChatMessage): Promise<void> {
  for (const id of Object.keys(exchangeOf(card).strikes)) await reconcile(card, id, { woundsOnly: true });
}

const requestSettling = defineRequest<{ card: string; forNpcs: boolean }>("settle", async (payload, { user }) => {
  const card = game.messages.get(payload.card) ?? refuse("noCard");
  if (payload.forNpcs || card.author !== user) requireGM(user);
  requireGenuine(card);
  await catchUp(card);
  await settle(card, payload.forNpcs);
});

export const settleLater = (card: ChatMessage, forNpcs = false): Promise<void> =>
  requestSettling(`${card.id} ${forNpcs}`, () => ({ card: card.id ?? "", forNpcs }));

/** Answers every waiting strike on an actor that no player owns, each with its best defense. */
export async function answerForNpcs(card: ChatMessage): Promise<void> {
  requireGM();
  exchangeOf(card);
  await settleLater(card, true);
}
