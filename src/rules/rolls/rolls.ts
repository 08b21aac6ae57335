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
}

export interface TraitRoll extends PlannedRoll {
  faces: number[];
}

/** Four Fudge dice as they fell, who threw them, and whom their roll mode lets see them. */
export interface Dice {
  faces: number[];
  roller: string;
  /** Empty means everybody. */
  whisper: string[];
  /** Hidden from the roller too. */
  blind: boolean;
}

/** A roll as a card keeps it. It has no faces until it is thrown. */
export type CardRoll = PlannedRoll & Dice;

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

export const unthrown = (plan: PlannedRoll): CardRoll => ({
  ...plan,
  faces: [],
  roller: "",
  whisper: [],
  blind: false,
});

/** A planned roll with its dice. Nothing else is taken from `dice`, which may have come from a player. */
export function thrown({ trait, level, terms }: PlannedRoll, dice: Dice | null): CardRoll {
  const { faces = [], roller = "", whisper = [], blind = false } = dice ?? {};
  requireFudgeFaces(faces);
  return { trait, level, terms, faces, roller, whisper, blind };
}
