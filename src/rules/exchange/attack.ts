// The kinds of attack and their options. Dialogs, legality and the API all read these two tables.
import { requireIntegers, type ForbiddenCode } from "../errors";
import { OPPOSITIONS, type Opposition } from "../moves/move";
import { keysOf } from "../numbers";
import { termsOf, type Term } from "../rolls/rolls";

export const STANCES = ["engaged", "berserk", "unaware", "surprised", "dodging"] as const;
export type Stance = (typeof STANCES)[number];

export interface KindRules {
  /** What it can be rolled against, the usual choice first. */
  oppositions: readonly Opposition[];
  /** No blow is struck: it has no weapon, no options, no damage and no stance. */
  isContest?: boolean;
  /** It is one on one, and the target accepts it or faces a Full Attack. */
  isOffer?: boolean;
  /** Both roll a blow at once, hand to hand, and the higher result hits. */
  bothStrike?: boolean;
  /** Instinct decides who strikes first, and the other then strikes back. */
  strikesBack?: boolean;
  /** The attacker chooses the trait, a manoeuvre modifier and whether it wounds, and the GM judges a player's. */
  isImprovised?: boolean;
  /** The ruling that the GM is offered with it. */
  gmRuling?: "helpless" | "decisive";
}

const KIND_RULES = {
  attack: { oppositions: ["defense"], gmRuling: "helpless" },
  clash: { oppositions: ["defense"], isOffer: true, bothStrike: true, gmRuling: "decisive" },
  firstStrike: { oppositions: ["defense"], isOffer: true, strikesBack: true },
  special: { oppositions: OPPOSITIONS, isImprovised: true },
  opposed: { oppositions: ["trait", "difficulty"], isContest: true },
} satisfies Record<string, KindRules>;

export type AttackKind = keyof typeof KIND_RULES;
export const ATTACK_KINDS = keysOf(KIND_RULES);
export const kindRules = (kind: AttackKind): KindRules => KIND_RULES[kind];

export interface OptionRules {
  /** What it adds to the attack roll. */
  bonus: number;
  /** Whoever accepts an offer can take it too. */
  isForReplies?: boolean;
  /** A declaration that stands for the next round loses it. */
  isForOneRound?: boolean;
  /** It belongs to a Special Move. On any other attack it is flagged for the GM. */
  isImprovised?: boolean;
  /** A stance that it gives for the rest of the round. */
  stance?: Stance;
  /** The attacker keeps one Parry for the round, although engaged. */
  keepsParry?: boolean;
  /** The other options and the kinds that it cannot go with, each with the reason. */
  conflicts?: Record<string, ForbiddenCode>;
}

const OPTIONS = {
  charge: { bonus: 1, isForReplies: true, isForOneRound: true },
  position: { bonus: 1, isForReplies: true, isForOneRound: true },
  berserk: { bonus: 1, stance: "berserk", conflicts: { guard: "berserkGuard", clash: "berserkClash" } },
  /** Parry while striking. */
  guard: {
    bonus: -1,
    isImprovised: true,
    keepsParry: true,
    conflicts: { clash: "guardInDuel", firstStrike: "guardInDuel" },
  },
} satisfies Record<string, OptionRules>;

export type AttackOption = keyof typeof OPTIONS;
/** The boxes that an attacker has ticked. */
export type TickedOptions = Partial<Record<AttackOption, boolean>>;
export const ATTACK_OPTIONS = keysOf(OPTIONS);
export const optionRules = (option: AttackOption): OptionRules => OPTIONS[option];

export const REPLY_OPTIONS = ATTACK_OPTIONS.filter((option) => optionRules(option).isForReplies);

/** The options that an attacker is offered with this kind of attack. */
export function optionsFor(kind: AttackKind): AttackOption[] {
  const { isContest, isImprovised } = kindRules(kind);
  return isContest ? [] : ATTACK_OPTIONS.filter((option) => isImprovised || !optionRules(option).isImprovised);
}

export const tickedOptions = (options: TickedOptions): AttackOption[] =>
  ATTACK_OPTIONS.filter((option) => options[option]);

/** Those of `offered` that are ticked in `choices`, and nothing else of it. */
export const onlyOptions = (choices: TickedOptions, offered: AttackOption[]): TickedOptions =>
  Object.fromEntries(offered.map((option) => [option, !!choices[option]]));

export const attackTerms = (options: TickedOptions): Term[] =>
  tickedOptions(options).flatMap((option) => termsOf({ [option]: optionRules(option).bonus }));

/** Why these options cannot go together, or null. */
export function whyAttackForbidden(choices: TickedOptions & { kind: AttackKind }): ForbiddenCode | null {
  const ticked = tickedOptions(choices);
  const conflicts = ticked.flatMap((option) =>
    [...ticked, choices.kind].flatMap((other) => optionRules(option).conflicts?.[other] ?? []),
  );
  return conflicts[0] ?? null;
}

/** Body as it enters the Damage Factor, before the floor at 0. Only a setting lets wounds lower it. */
export function strikingBody({
  body,
  penalty,
  woundsWeaken = false,
}: {
  body: number;
  penalty: number;
  woundsWeaken?: boolean;
}): number {
  requireIntegers({ body, penalty });
  return body + (woundsWeaken ? penalty : 0);
}

/** Only the best armour worn counts. */
export function bestArmour({ ratings }: { ratings: number[] }): number {
  for (const rating of ratings) requireIntegers({ rating });
  return Math.max(0, ...ratings);
}
