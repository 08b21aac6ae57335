import { requireIntegers, RuleError } from "../errors";
import { sum } from "../numbers";

/** One term of a roll. `source` says what kind of thing gave it, and `name` which Item, if one did. */
export interface Term {
  source: string;
  name: string;
  value: number;
}

/** A trait with its modifiers, ready for the dice. */
export interface PlannedRoll {
  trait: string;
  level: number;
  terms: Term[];
  /** The trait is a Passion, whose levels have words of their own. */
  isPassion?: boolean;
}

export const PASSION_USES = ["raise", "soften"] as const;
export type PassionUse = (typeof PASSION_USES)[number];

/** A Passion Point that was spent on a roll, or on the wound that it failed to stop. */
export interface SpentPassion {
  use: PassionUse;
  /** Of the Passion. */
  name: string;
  /** Of the event in the spender's log that paid for it. */
  key: string;
}

export interface TraitRoll extends PlannedRoll {
  faces: number[];
}

/** Whose dice a roll takes, and whom their roll mode lets see them. */
export interface Hand {
  /** The id of a user. It is blank for a roll that nobody is asked to make, until that is thrown. */
  roller: string;
  /** Empty means everybody. */
  whisper: string[];
  /** Hidden from the roller too. */
  blind: boolean;
}

/** Four Fudge dice as they fell. */
export interface Dice extends Hand {
  faces: number[];
}

/** A roll as a card keeps it. It has no faces until it is thrown. */
export interface CardRoll extends PlannedRoll, Dice {
  /** On the card of someone whose figures are not public: the roll as it was thrown, sealed. */
  secret?: string;
}

export const FUDGE_DICE = 4;

/** Each total of 4dF, with the number of ways in 81 that it falls. */
export const FUDGE_TOTALS = [1, 4, 10, 16, 19, 16, 10, 4, 1].map((ways, index) => ({ total: index - 4, ways }));

/** The terms for these sources, leaving out those worth nothing. */
export const termsOf = (values: Record<string, number | false | undefined>): Term[] =>
  Object.entries(values).flatMap(([source, value]) => (value ? [{ source, name: "", value }] : []));

/** The terms, with whatever `source` gave replaced by `value`. */
export const withTerm = (terms: Term[], source: string, value: number): Term[] => [
  ...terms.filter((term) => term.source !== source),
  ...termsOf({ [source]: value }),
];

export const sumTerms = (terms: Term[]): number => sum(terms.map((term) => term.value));

export const levelBeforeDice = ({ level, terms }: PlannedRoll): number => level + sumTerms(terms);

/** With no faces yet, this is the level before the dice. */
export function rollResult(roll: TraitRoll): number {
  if (roll.faces.length) requireFudgeFaces(roll.faces);
  const result = levelBeforeDice(roll) + sum(roll.faces);
  requireIntegers({ result });
  return result;
}

export function requireFudgeFaces(faces: number[]): void {
  if (faces.length !== FUDGE_DICE || !faces.every((face) => [-1, 0, 1].includes(face))) {
    throw new RuleError("notFudgeFaces", { faces: faces.join(", ") });
  }
}

export const NOBODY: Hand = { roller: "", whisper: [], blind: false };

export const unthrown = ({ trait, level, terms, isPassion }: PlannedRoll, hand = NOBODY): CardRoll => ({
  trait,
  level,
  terms,
  ...(isPassion && { isPassion }),
  faces: [],
  roller: hand.roller,
  whisper: hand.whisper,
  blind: hand.blind,
});

export function thrown(plan: PlannedRoll, dice: Dice): CardRoll {
  requireFudgeFaces(dice.faces);
  return { ...unthrown(plan, dice), faces: dice.faces };
}

/** The roll with its result for a level, and no dice or modifiers. What an unseen foe rolls is not named either. */
export const withoutFigures = (roll: CardRoll, isUnseen: boolean): CardRoll => ({
  ...roll,
  trait: isUnseen ? "" : roll.trait,
  level: roll.faces.length ? rollResult(roll) : 0,
  terms: [],
  faces: [],
});

/** A private roll with a stand-in for its result. No user has the id that it is whispered to, so no card shows that. */
export const withoutResult = (roll: CardRoll, standIn: number): CardRoll => ({
  ...roll,
  level: standIn,
  whisper: ["nobody"],
  blind: true,
});

/** A roll that is due, with the names of who makes it and against whom, for anyone who is asked for its dice. */
export interface DueRoll {
  roll: CardRoll;
  name: string;
  against?: string;
}

/** Throws rolls that fall together. For each it gives the faces, and the id of the user who counts as throwing them. */
export type Thrower = (due: DueRoll[]) => Pick<Dice, "faces" | "roller">[];

/** A side's roll, which is null if it makes none. */
export type PossibleRoll = Omit<DueRoll, "roll"> & { roll: CardRoll | null };

/** The rolls with their dice. One that has been thrown already stands. */
export function withFaces(rolls: PossibleRoll[], throwDice: Thrower): (CardRoll | null)[] {
  const due = rolls.filter((one): one is DueRoll => !!one.roll && !one.roll.faces.length);
  const dice = due.length ? throwDice(due) : [];
  return rolls.map(({ roll }) => {
    const own = dice[due.findIndex((one) => one.roll === roll)];
    return roll && own ? thrown(roll, { ...roll, ...own }) : roll;
  });
}
