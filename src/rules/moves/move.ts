// A move is a Special Move that has been written down. To an exchange it is a weapon that brings its own choices.
import type { Period } from "../conditions/lasting";
import { resultRules, type Result, type ResultOnCard } from "./results";

/** An ally may be oneself. */
export const AIMS = ["foe", "ally", "self"] as const;
export type Aim = (typeof AIMS)[number];

/** Motes are only named on the card, since a Chosen has none to count. */
export type MoveCost = Record<"passion" | "scratches" | "motes", number>;

export interface Move {
  img: string;
  aim: Aim;
  against: Opposition;
  /** It succeeds with no roll. To an exchange it is against a difficulty, since nobody answers either. */
  isCertain?: boolean;
  againstTrait: string;
  difficulty: number;
  does: Result;
  manoeuvre: number;
  /** By how many levels it lowers every wound. */
  levels: number;
  words: string;
  cost: MoveCost;
  /** 0 for as often as one likes. */
  uses: number;
  per: Period;
  /** How many targets it can have in a declared round. */
  reach: number;
  /** In a declared round it takes one action to ready, and falls in the next. */
  windUp: boolean;
}

/** What a card keeps of the move behind a strike. */
export interface MoveOnCard extends ResultOnCard, Pick<Move, "img" | "words" | "cost" | "isCertain"> {
  id: string;
  /** The strikes of one use share this, and pay once. */
  use: string;
  isLimited: boolean;
  /** The limit on Passion Points when it was made. */
  passionLimit: number;
}

/** What an attack is rolled against: the target's Dodge, Parry or reflex, one of their traits, or a fixed mark. */
export const OPPOSITIONS = ["defense", "trait", "difficulty"] as const;

export type Opposition = (typeof OPPOSITIONS)[number];

/** A move on oneself or an ally may also need no roll. */
export const MOVE_OPPOSITIONS = [...OPPOSITIONS, "nothing"] as const;

export type MoveOpposition = (typeof MOVE_OPPOSITIONS)[number];

/** The choices on a move's sheet that its aim bears on. */
interface AimedChoices {
  aim: Aim;
  against: MoveOpposition;
  does: Result;
  condition: string;
}

/** Nobody Dodges or Parries a friend's help, so that is rolled against its difficulty. A move on a foe is always rolled. */
export function oppositionOf({ aim, against }: AimedChoices): MoveOpposition {
  if (aim === "foe") return against === "nothing" ? "defense" : against;
  return against === "defense" ? "difficulty" : against;
}

/** Only a foe is dealt damage. Turned on a friend, such a move is left with its condition, or else its words. */
export const resultOf = ({ aim, does, condition }: AimedChoices): Result =>
  aim !== "foe" && resultRules(does).wounds ? (condition ? "condition" : "words") : does;
