import { forbid } from "../errors";
import type { RolledTrait } from "../rolls/plan";
import type { Hand, Thrower } from "../rolls/rolls";
import type { Appearance, Fighter, Rulings } from "./fighter";
import type { StrikeData } from "./strike";

/** All that the steps of one exchange take from outside. With the same answers, a step always ends the same. */
export interface Referee {
  /** The id of the card. It keeps the wounds of one exchange apart from another's in a log. */
  exchangeId: string;
  rulings: Rulings;
  /** The fighter as they are now, or null if they have left the world. */
  fighter(uuid: string): Fighter | null;
  /** The fighter's trait of this name, or an untrained one. */
  trait(uuid: string, name: string): RolledTrait;
  /** Whose dice are meant by the choice that is being played, such as an attack or a Dodge. */
  hand: Hand;
  /** It is called only once both sides have chosen, so that nobody can learn of a roll before they answer it. */
  throwDice: Thrower;
  /** Lets a module change a strike whose dice are all in, or cancel it by giving null. */
  beforeStrike?(strike: StrikeData): StrikeData | null;
  /** Lets a module change the Final Damage of a wound. */
  beforeWound?(uuid: string, finalDamage: number): number;
}

/** Names one strike in a fighter's log and round. */
export const strikeKey = (exchangeId: string | null, id: string): string => `${exchangeId}-${id}`;

/** Refuses to work out a strike anew from figures that are sealed under a lost key. */
export function requireFiguresOf({ sealed }: StrikeData): void {
  if (sealed) forbid({ code: "figuresSealed" });
}

export const requireFighter = (referee: Pick<Referee, "fighter">, { uuid, name }: Appearance): Fighter =>
  referee.fighter(uuid) ?? forbid({ code: "gone", name });
