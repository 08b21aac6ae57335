// The steps on a strike, as the buttons and the API ask for them.
import { refuse, requireOptions } from "../../host/refusal";
import { requireOneOf } from "../../rules/errors";
import { wholeAdjustment, type StrikeChanges } from "../../rules/exchange/adjustment";
import { onlyOptions, REPLY_OPTIONS, type TickedOptions } from "../../rules/exchange/attack";
import { DEFENSES, type Defense } from "../../rules/exchange/damage";
import type { DefensePenalties } from "../../rules/exchange/defense";
import { draftReply } from "../../rules/exchange/offers";
import { planAnswer, planOpposition } from "../../rules/exchange/transitions";
import type { RollChoices } from "../../rules/rolls/plan";
import { requireActor } from "../rolls/rolls";
import { exchangeOf } from "./card";
import { cancelExchange, defineStrikeStep, type Which } from "./strike-steps";
import { weaponIdOn } from "./weapons";

export interface DefenseOptions extends Which, RollChoices, DefensePenalties {
  /** What to parry with; otherwise the best thing in hand. */
  weapon?: Item | null;
}

const takeDefense = defineStrikeStep("defend", (inPlay, options: DefenseOptions & { defense: Defense }) => {
  const { defense, weapon, modifier, ticks, dodgePenalty, reflexPenalty } = options;
  const weaponId = defense === "parry" ? weaponIdOn(requireActor(inPlay.strike.target), weapon) : "";
  const choices = { weaponId, modifier, ticks, dodgePenalty, reflexPenalty };
  planAnswer(inPlay, defense, choices);
  return { defense, choices };
});

/** Answers a strike with a Dodge, a Parry, a reflex or no defense, and writes its wound. */
export async function defend(card: ChatMessage, defense: Defense, options: DefenseOptions = {}): Promise<void> {
  requireOneOf("defense", defense, DEFENSES);
  if (Object.values(exchangeOf(card).strikes).every(({ state }) => state === "offered")) refuse("acceptFirst");
  await takeDefense(card, { ...requireOptions(options), defense });
}

/** Answers a Special Move or an opposed roll with a trait. */
export const oppose = defineStrikeStep("oppose", (inPlay, options: RollChoices & { trait?: string }) => {
  const { trait = inPlay.strike.againstTrait, modifier, ticks } = options;
  const choices = { modifier, ticks };
  planOpposition(inPlay, String(trait), choices);
  return { trait, choices };
});

export interface ReplyOptions extends RollChoices, TickedOptions {
  /** Null for bare hands. Left out, it is the usual weapon. */
  weapon?: Item | null;
}

/** Takes up the offer of a Clash or a First Strike. */
export const accept = defineStrikeStep("accept", ({ strike, referee }, options: ReplyOptions) => {
  const { weapon, modifier, ticks } = options;
  const weaponId = weapon === undefined ? undefined : weaponIdOn(requireActor(strike.target), weapon);
  const choices = { ...onlyOptions(options, REPLY_OPTIONS), weaponId, modifier, ticks };
  draftReply(strike, choices, game.user, referee);
  return { choices };
});

/** The target declines the offer, or the GM refuses it. It becomes a Full Attack. */
export const decline = defineStrikeStep("decline", () => null);

const undoStrike = defineStrikeStep("undo", () => null);

/** Takes back a strike's wound, or all that its move did. With no strike named, the GM takes back a move on several. */
export async function undo(card: ChatMessage, which: Which = {}): Promise<void> {
  const { target, strike } = requireOptions(which);
  const strikes = Object.values(exchangeOf(card).strikes);
  const isWholeMove = !target && !strike && strikes.length > 1 && strikes.every((one) => one.move && !one.declared);
  await (isWholeMove ? cancelExchange(card) : undoStrike(card, which));
}

/** GM only. Changes a strike's numbers, and recomputes it on the same dice. */
export const adjust = defineStrikeStep("adjust", ({ strike }, changes: StrikeChanges) =>
  wholeAdjustment(strike, changes),
);

/** GM only. Opens the defenses that the rules forbid. */
export const allowAnyDefense = defineStrikeStep("allowed", () => null);

/** GM only. Writes a wound that waited, or that was taken back. */
export const applyWound = defineStrikeStep("applied", () => null);

/** GM only. Takes back the defense and its wound. The attack roll stands. */
export const reopen = defineStrikeStep("reopened", () => null);

const cancelStrike = defineStrikeStep("cancelled", () => null);

/** GM only. Cancels one strike, or with none named the whole exchange, and takes back its wounds. */
export async function cancel(card: ChatMessage, which: Which = {}): Promise<void> {
  const { target, strike } = requireOptions(which);
  await (target || strike ? cancelStrike(card, which) : cancelExchange(card));
}
