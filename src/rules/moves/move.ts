// A move is a Special Move that has been written down. To an exchange it is a weapon that brings its own choices.
import type { Period } from "../conditions/lasting";
import type { Result, ResultOnCard } from "./results";

/** An ally may be oneself. */
export const AIMS = ["foe", "ally", "self"] as const;
export type Aim = (typeof AIMS)[number];

/** Motes are only named on the card, since a Chosen has none to count. */
export type MoveCost = Record<"passion" | "scratches" | "motes", number>;

export interface Move {
  img: string;
  aim: Aim;
  against: Opposition;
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
export interface MoveOnCard extends ResultOnCard, Pick<Move, "img" | "words" | "cost"> {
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
