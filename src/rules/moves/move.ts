// A move is a Special Move that has been written down. To an exchange it is a weapon that brings its own choices.
import type { Reason } from "../errors";
import type { Opposition } from "../exchange/attack";
import type { Assault } from "../exchange/draft";
import type { Fighter } from "../exchange/fighter";
import type { Weapon } from "../exchange/weapons";
import { resultRules } from "./results";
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

export const isFriendly = (weapon: Weapon | undefined): boolean => !!weapon?.move && weapon.move.aim !== "foe";

/** Null for a move with no limit. */
export const usesLeft = ({ lasting }: Pick<Fighter, "lasting">, { id, move }: Weapon): number | null =>
  move?.uses ? Math.max(0, move.uses - (lasting.uses[id]?.[move.per] ?? 0)) : null;

/** Why the fighter cannot pay for this move, or null. */
export function whyCannotPay(fighter: Fighter, weapon: Weapon): Reason | null {
  const { move, name } = weapon;
  if (!move) return null;
  if (usesLeft(fighter, weapon) === 0) return { code: `noUses_${move.per}`, name };
  const { max, committed } = fighter.passion;
  const left = Math.max(0, Math.min(fighter.health.pointsHeld, max) - committed);
  return left < move.cost.passion ? { code: "tooFewPoints", name, cost: move.cost.passion, left } : null;
}

/** An assault with a move takes its kind, its opposition and its damage from the move, whatever else was asked. */
export function asMove(assault: Assault): Assault {
  const { move } = assault.weapon;
  if (!move) return assault;
  const { against, againstTrait, difficulty, manoeuvre, does } = move;
  const fixed = { against, againstTrait, manoeuvre, ...(against === "difficulty" && { difficulty }) };
  const choices = {
    ...assault.choices,
    ...fixed,
    kind: "special" as const,
    damage: !!resultRules(does).wounds,
    guard: false,
  };
  return { ...assault, trait: undefined, choices };
}

export function moveOnCard({ passion }: Fighter, { id, move }: Weapon): MoveOnCard | null {
  if (!move) return null;
  const { img, words, cost, does, levels, uses } = move;
  const heals = resultRules(does).reads === "levels" ? levels : 0;
  return { id, use: "use", img, words, cost, does, heals, isLimited: uses > 0, passionLimit: passion.max };
}
