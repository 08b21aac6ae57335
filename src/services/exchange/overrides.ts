// The GM has the last word. Each override leaves a note on the card.
import type { Side, StrikeData } from "../../data/message/exchange";
import { requireGM } from "../../host/refusal";
import { requireIntegers } from "../../rules/errors";
import { inOrder } from "../../rules/log";
import { withTerm } from "../../rules/dice/rolls";
import { outcomeOf } from "./outcome";
import { requireActor } from "./sides";
import { defineStep } from "./step";
import type { StepContext, Which } from "./step";
import { exchangeOf, noted, withWound } from "./strike-store";

type Override = (card: ChatMessage, which?: Which) => Promise<void>;

const authorise = (_strike: StrikeData, user: User): void => requireGM(user);

function defineOverride(
  note: string,
  isOpen: (strike: StrikeData) => boolean,
  change: (context: StepContext) => StrikeData,
): Override {
  const take = defineStep<object, null>(note, {
    isOpen,
    authorise,
    prepare: () => null,
    take: (context) => ({ [context.id]: noted(change(context), note, context.user.name) }),
  });
  return (card, which = {}) => take(card, which);
}

export const canAllow = ({ state, allowed, against }: StrikeData): boolean =>
  ["waiting", "offered"].includes(state) && against === "defense" && !allowed;
export const allowAnyDefense = defineOverride("allowed", canAllow, ({ strike }) => ({ ...strike, allowed: true }));

export const canApply = ({ state, wound }: StrikeData): boolean =>
  state === "resolved" && ["waiting", "undone"].includes(wound);
export const applyWound = defineOverride("applied", canApply, ({ card, id, strike }) => {
  requireActor(outcomeOf(strike).to);
  return withWound(card, id, strike, "applied");
});

export const canReopen = ({ state, kind, against }: StrikeData): boolean =>
  state === "resolved" && kind !== "clash" && against !== "difficulty";
/** Takes back the defense and its wound. The attack roll stands. */
export const reopen = defineOverride("reopened", canReopen, ({ strike }) => ({
  ...strike,
  state: "waiting",
  defense: "none",
  wound: "none",
  // The first answer used up the one Parry that was kept in hand.
  allowed: strike.allowed || !!strike.target.roll?.terms.some(({ source }) => source === "guard"),
  target: { ...strike.target, roll: null },
}));

const isLive = ({ state }: StrikeData): boolean => state !== "cancelled";
const cancelStrike = defineOverride("cancelled", isLive, ({ strike }) => ({
  ...strike,
  state: "cancelled",
  wound: "none",
}));

/** Cancels one strike, or with none named the whole exchange, and takes back its wounds. */
export async function cancel(card: ChatMessage, which: Which = {}): Promise<void> {
  if (which.target || which.strike) return cancelStrike(card, which);
  // Last first, or cancelling a First Strike would let its strike back go ahead.
  for (const [strike] of inOrder(exchangeOf(card).strikes).reverse()) await cancelStrike(card, { strike });
}

export interface Adjustment {
  /** The GM's modifier to each side's roll. It replaces their earlier one. */
  attack?: number;
  defense?: number;
  difficulty?: number;
  /** Null hands it back to the dice. */
  finalDamage?: number | null;
  decisive?: boolean;
  helpless?: boolean;
}

const gmTerm = ({ roll }: Side): number => roll?.terms.find((term) => term.source === "gm")?.value ?? 0;

export const adjustmentOf = (strike: StrikeData): Required<Adjustment> => ({
  attack: gmTerm(strike.attacker),
  defense: gmTerm(strike.target),
  difficulty: strike.difficulty,
  finalDamage: strike.gmDamage,
  decisive: strike.decisive,
  helpless: strike.helpless,
});

const withGmTerm = (side: Side, value: number): Side => ({
  ...side,
  roll: side.roll && { ...side.roll, terms: withTerm(side.roll.terms, "gm", value) },
});

const takeAdjustment = defineStep<Adjustment, Required<Adjustment>>("adjust", {
  isOpen: isLive,
  authorise,
  prepare(strike, choices) {
    const now = adjustmentOf(strike);
    const {
      attack = now.attack,
      defense = now.defense,
      difficulty = now.difficulty,
      finalDamage = now.finalDamage,
    } = choices;
    const { decisive = now.decisive, helpless = now.helpless } = choices;
    requireIntegers({ attack, defense, difficulty });
    requireIntegers({ finalDamage: finalDamage ?? 0 }, 0);
    return { attack, defense, difficulty, finalDamage, decisive, helpless };
  },
  take({ card, id, strike, user }, wanted) {
    let adjusted: StrikeData = {
      ...strike,
      attacker: withGmTerm(strike.attacker, wanted.attack),
      target: withGmTerm(strike.target, wanted.defense),
      difficulty: wanted.difficulty,
      gmDamage: wanted.finalDamage,
      decisive: wanted.decisive,
      helpless: wanted.helpless,
    };
    const before = new Map<string, unknown>(Object.entries(adjustmentOf(strike)));
    for (const [name, value] of Object.entries(adjustmentOf(adjusted))) {
      const isLifted = value === null || value === false;
      if (value !== before.get(name))
        adjusted = noted(adjusted, isLifted ? `${name}Lifted` : name, user.name, Number(value));
    }
    if (strike.state !== "resolved") return { [id]: adjusted };
    return { [id]: withWound(card, id, adjusted, strike.wound === "none" ? undefined : strike.wound) };
  },
});

/** Changes a strike's numbers, and recomputes it on the same dice. */
export const adjust = (card: ChatMessage, changes: Which & Adjustment): Promise<void> => takeAdjustment(card, changes);
