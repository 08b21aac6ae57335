// What a battle keeps on its Combat and Combatants. These are flags, which a Combatant's owner has always been allowed
// to write, and so nothing read from a Combatant is taken on trust.
import { isCharacter, SYSTEM_ID } from "../../host/system";
import type { BattleSide } from "../../rules/battle/declaration";
import type { Fate } from "../../rules/exchange/fighter";
import { actorOf, type Figure } from "../actor/appearance";

/** The furthest round whose start has been counted, and the request that counted it. */
export interface Clock {
  round: number;
  step: string;
}

export interface Declared {
  /**
   * The declaration, or "" for none, with any `further` ones of a great being inside it. It is JSON because Foundry would merge an object with the one before it. Where
   * the players may know nothing, the whole record is stored here sealed, and the other fields are blank.
   */
  json: string;
  /** The round in which it was made. */
  round: number;
  /** Each change raises it, so that a request that waited for a GM does not undo a later change of mind. */
  revision: number;
  /** The usual tactic chose it, and may choose again. */
  isUsual: boolean;
  /** It came of a failed test of nerve. */
  isBroken?: boolean;
  /** Its target was on the fighter's own side. Left out, as in data format 2, only a move that helps is taken to be. */
  atAlly?: boolean | null;
  /** The whole record, sealed, where the players may read all but its note. */
  secret?: string;
}

/** Nobody rolls initiative in a battle. With a number there, neither the tracker nor a module asks for one. */
export const NO_INITIATIVE = 0;

export const CLOCK_PATH = `flags.${SYSTEM_ID}.clock`;
export const DECLARED_PATH = `flags.${SYSTEM_ID}.declared`;
export const WAITING_PATH = `flags.${SYSTEM_ID}.waiting`;

/** Marks a token that was placed for a row of the encounter with this uuid, and has not fought yet. */
interface Waiting {
  encounter: string;
  row: string;
}

declare global {
  interface FlagConfig {
    /** `battle` is the request that made this Combat a battle. `fates` are by Combatant, where no player can write. */
    Combat: { "clan-crowe": { clock: Clock; battle: string; encounter: string; fates: Record<string, Fate | ""> } };
    Token: { "clan-crowe": { waiting: Waiting | null } };
    Combatant: { "clan-crowe": { side: BattleSide; number: number; numberedAs: string; declared: Declared } };
  }
}

export const waitingMarkOf = (token: TokenDocument): Waiting | null => token.getFlag(SYSTEM_ID, "waiting") ?? null;

export const clockOf = (combat?: Combat): Clock => combat?.getFlag(SYSTEM_ID, "clock") ?? { round: 1, step: "" };

export const fatePath = (combatantId: string): string => `flags.${SYSTEM_ID}.fates.${combatantId}`;

export const fateIn = (battle: Combat, combatantId: string): Fate | undefined =>
  battle.getFlag(SYSTEM_ID, "fates")?.[combatantId] || undefined;

export const isBattle = (combat: unknown): combat is Combat =>
  combat instanceof Combat && !!combat.getFlag(SYSTEM_ID, "battle");

export const wholeNumber = (value: unknown): number => (Number.isSafeInteger(value) ? Math.max(0, Number(value)) : 0);

/** A number goes with the name that it was given for, and so lapses when its fighter is renamed. */
export const numberOf = (combatant: Combatant, name: string): number =>
  combatant.getFlag(SYSTEM_ID, "numberedAs") === name ? wholeNumber(combatant.getFlag(SYSTEM_ID, "number")) : 0;

/** The round being fought. The tracker can be turned back to before the first. */
export const roundIn = ({ round }: Combat): number => Math.max(1, round);

/** Foundry makes new tokens hostile, so a player's character is with the war band whatever its token says. */
export function usualSide(figure: Figure): BattleSide {
  const { disposition } = figure instanceof TokenDocument ? figure : (figure.token ?? figure.prototypeToken);
  return disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY || actorOf(figure)?.hasPlayerOwner ? 0 : 1;
}

/** A Combatant's token or actor, unless that is gone or is no character. */
export const figureIn = ({ token, actor, tokenId }: Combatant): Figure | null =>
  isCharacter(actor) && (token || !tokenId || actor.prototypeToken.actorLink) ? (token ?? actor) : null;

export function sideOf(combatant: Combatant, figure: Figure): BattleSide {
  const side = combatant.getFlag(SYSTEM_ID, "side");
  return side === 0 || side === 1 ? side : usualSide(figure);
}
