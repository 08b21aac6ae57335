// How the target of a strike answers it, and how its victim takes a wound back.
import type { StrikeData } from "../../data/message/exchange";
import type { CardRoll } from "../../data/message/roll";
import { refuse, refuseIf, requireOwner } from "../../host/refusal";
import type { DefenderState } from "../../rules/exchange/defense";
import { requireOneOf } from "../../rules/errors";
import { requireFudgeFaces } from "../../rules/dice/rolls";
import { DEFENSES } from "../../rules/exchange/damage";
import type { Defense } from "../../rules/exchange/damage";
import { whyCannotDefend, planDefense } from "./defense";
import type { DefenseChoices } from "./defense";
import { throwDice } from "../rolls/dice";
import { outcomeOf } from "./outcome";
import { planRoll } from "../rolls/rolls";
import type { RollChoices } from "../rolls/rolls";
import { requireActor, toughnessOf } from "./sides";
import { defineStep } from "./step";
import type { StepContext, Which } from "./step";
import { exchangeOf, noted, resolved } from "./strike-store";

export function requireTargetOwner({ target }: StrikeData, user: User): void {
  requireOwner(requireActor(target), user, target.name);
}

/** Notes on the card when the GM has answered in a player's place. */
export const answeredBy = (strike: StrikeData, user: User): StrikeData =>
  user.isGM && requireActor(strike.target).hasPlayerOwner ? noted(strike, "answered", user.name) : strike;

function answer(
  { card, id, strike, user }: StepContext,
  defense: Defense,
  roll: CardRoll | null,
): Record<string, StrikeData> {
  const target = { ...strike.target, ...toughnessOf(requireActor(strike.target)), roll };
  return { [id]: resolved(card, id, { ...answeredBy(strike, user), defense, target }) };
}

/** An answer may wait for the GM while its sender attacks or throws their weapon. That must not undo it. */
const AS_WHEN_ANSWERED: DefenderState = { engaged: false, berserk: false, unaware: false, hasShield: true };

function requireLegalDefense(strike: StrikeData, defense: Defense, assumed?: DefenderState): Actor {
  const actor = requireActor(strike.target);
  if (strike.against !== "defense") refuse("needsTrait");
  refuseIf(whyCannotDefend(actor, strike, requireOneOf("defense", defense, DEFENSES), assumed));
  return actor;
}

const takeDefense = defineStep<DefenseChoices & { defense: Defense }, { defense: Defense; roll: CardRoll | null }>(
  "defend",
  {
    isOpen: ({ state }) => state === "waiting",
    authorise: requireTargetOwner,
    async prepare(strike, { defense, ...choices }) {
      const plan = planDefense(requireLegalDefense(strike, defense), strike, defense, choices);
      return { defense, roll: plan && (await throwDice(plan)) };
    },
    take(context, { defense, roll }) {
      requireLegalDefense(context.strike, defense, AS_WHEN_ANSWERED);
      if (defense !== "none") requireFudgeFaces(roll?.faces ?? []);
      return answer(context, defense, defense === "none" ? null : roll);
    },
  },
);

export async function defend(card: ChatMessage, defense: Defense, options: Which & DefenseChoices = {}): Promise<void> {
  requireOneOf("defense", defense, DEFENSES);
  if (Object.values(exchangeOf(card).strikes).every(({ state }) => state === "offered")) refuse("acceptFirst");
  await takeDefense(card, { ...options, defense });
}

const takeOpposition = defineStep<RollChoices & { trait?: string }, CardRoll>("oppose", {
  isOpen: ({ state, against }) => state === "waiting" && against === "trait",
  authorise: requireTargetOwner,
  prepare(strike, { trait = strike.againstTrait, ...choices }) {
    const actor = requireActor(strike.target);
    if (!trait.trim()) refuse("needsTrait");
    return throwDice(planRoll(actor, trait, choices));
  },
  take(context, roll) {
    requireFudgeFaces(roll.faces);
    return answer(context, "none", roll);
  },
});

/** Answers a Special Move or an opposed roll with a trait. */
export const oppose = (card: ChatMessage, options: Which & RollChoices & { trait?: string } = {}): Promise<void> =>
  takeOpposition(card, options);

const takeUndo = defineStep<object, null>("undo", {
  isOpen: ({ state, wound }) => state === "resolved" && (wound === "applied" || wound === "waiting"),
  authorise(strike, user) {
    const victim = strike.state === "resolved" ? outcomeOf(strike).to : strike.target;
    requireOwner(requireActor(victim), user, victim.name);
  },
  prepare: () => null,
  take: ({ id, strike, user }) => ({ [id]: noted({ ...strike, wound: "undone" }, "undone", user.name) }),
});

export async function undo(card: ChatMessage, which: Which = {}): Promise<void> {
  // In a First Strike both may be wounded, and a repeat must not move on to the other.
  const wounding = Object.values(exchangeOf(card).strikes).filter(({ wound }) => wound !== "none");
  if (!which.target && !which.strike && new Set(wounding.map(({ target }) => target.uuid)).size > 1)
    refuse("whichTarget");
  await takeUndo(card, which);
}
