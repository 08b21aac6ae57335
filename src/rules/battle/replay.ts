// After a change to one blow of a round, the later ones are played again on the same dice.
import type { LoggedEvent } from "../conditions/lasting";
import type { Bearer } from "../conditions/log";
import { adjusted, adjustmentOf } from "../exchange/adjustment";
import { withPassionKept } from "../passion/blows";
import { DECLARER, type Entrant } from "./declaration";
import { resolve, withWound } from "../exchange/resolve";
import { isUnstruck, wasReopened, type Side, type StrikeData, type Strikes } from "../exchange/strike";
import { inOrder } from "../log";
import { matches } from "../plain-data";
import { withTerm } from "../rolls/rolls";
import { CardField, type RoundReferee } from "./resolve";

/** The notes that the rules put on a blow. The rest record what a person or a module did to it. */
const RULES_NOTES = ["guarded", "clashAlone", "defendedAlready", "moduleCancelled"];

const isCancelledByGM = ({ state, notes }: StrikeData): boolean =>
  state === "cancelled" && notes.some(({ key }) => key === "cancelled");

/** The fresh blow with all that the GM had ruled on the old one. */
function withRulings(fresh: StrikeData, old: StrikeData): StrikeData {
  const ruled = (key: string): boolean => old.notes.some((note) => note.key.startsWith(key));
  const { helpless, difficulty, ...numbers } = adjustmentOf(old);
  const changes = { ...numbers, ...(ruled("helpless") && { helpless }), ...(ruled("difficulty") && { difficulty }) };
  const notes = [...fresh.notes, ...old.notes.filter(({ key }) => !RULES_NOTES.includes(key))];
  const strike = { ...adjusted(fresh, changes, DECLARER), notes, allowed: old.allowed, revealed: old.revealed };
  if (!wasReopened(old) || isUnstruck(fresh) || isUnstruck(old) || fresh.target.uuid !== old.target.uuid) return strike;
  // A defense that was chosen by hand stands, with the wound penalty of its moment.
  const penalty = fresh.target.roll?.terms.find(({ source }) => source === "wounds")?.value ?? 0;
  const roll = old.target.roll && { ...old.target.roll, terms: withTerm(old.target.roll.terms, "wounds", penalty) };
  return { ...strike, defense: old.defense, target: { ...strike.target, roll } };
}

/** All of a blow that an earlier one can change. */
function bearingOf({ attacker, target, defense, against, kind, helpless }: StrikeData): unknown {
  const numbers = ({ uuid, roll, strikingBody, force, body, cover, missile }: Side): unknown => {
    const terms = roll?.terms.map(({ source, value }) => `${source} ${value}`).sort();
    return [uuid, roll?.level, terms, strikingBody, force, body, cover, missile];
  };
  return [numbers(attacker), numbers(target), defense, against, kind, helpless];
}

class ReplayField extends CardField {
  constructor(
    entrants: Entrant[],
    referee: RoundReferee,
    readonly stored: Strikes,
    /** The moment of the change. Blows up to then stand as they are. */
    readonly from: number,
  ) {
    super(entrants, referee);
  }

  protected override settle(id: string, fresh: StrikeData): StrikeData {
    const old = this.stored[id];
    if (!old) return super.settle(id, fresh);
    const kept = { ...old, order: fresh.order };
    const isSameBlow =
      (isUnstruck(fresh) ? fresh.state === old.state : !isUnstruck(old)) && fresh.target.uuid === old.target.uuid;
    const isEarlier = fresh.declared!.moment >= this.from;
    if (isCancelledByGM(old) || (isSameBlow && (isEarlier || isUnstruck(fresh)))) return kept;
    const ruled = { ...withPassionKept(withRulings(fresh, old), old), revision: old.revision + 1 };
    if (isSameBlow && matches(bearingOf(old), bearingOf(ruled))) return kept;
    if (isUnstruck(fresh) || old.state === "waiting") return ruled;
    // Dice that nobody has seen yet are shown, and modules hear of the blow.
    const resolved = resolve(isSameBlow ? ruled : { ...ruled, revealed: ruled.revision }, this.referee);
    const isHeldBack = resolved.wound === "applied" && (old.wound === "undone" || old.wound === "waiting");
    return isHeldBack ? withWound(resolved, this.referee, old.wound) : resolved;
  }
}

/** Plays the round again. `entrants` are as it began, and `strikes` are its card's, with those of `changed` changed. */
export function replayRound(
  entrants: Entrant[],
  referee: RoundReferee,
  strikes: Strikes,
  changed: string[],
): CardField {
  const from = Math.max(...changed.map((id) => strikes[id]!.declared!.moment));
  return new ReplayField(entrants, referee, strikes, from).fight();
}

/** The strikes that a replay leaves other than they were stored. One that it no longer has becomes void. */
export function changedStrikes(stored: Strikes, replayed: Strikes): Strikes {
  const changes = Object.entries({ ...stored, ...replayed }).flatMap(([id, strike]): [string, StrikeData][] => {
    const [old, now] = [stored[id], replayed[id]];
    if (old && now && now.revision === old.revision && now.order === old.order && now.landed === old.landed) return [];
    const revision = Math.max(strike.revision, (old?.revision ?? 0) + 1);
    return [[id, { ...strike, revision, ...(!now && { state: "void", wound: "none" }) }]];
  });
  return Object.fromEntries(changes);
}

/** Where one round lies in a fighter's log. */
export interface RoundInLog {
  /** The order of its first event. */
  first: number;
  isOwn(key: string): boolean;
  /** Whether an event of it that is marked undone was undone by hand, and so stays undone. */
  isUndoneByHand(key: string): boolean;
}

/** The log with a round's events replaced by those of its replay. Whatever has happened since stays after them. */
export function withReplayedEvents(log: Bearer["log"], replayed: Bearer["log"], round: RoundInLog): Bearer["log"] {
  const merged = { ...log };
  let last = round.first - 1;
  const place = (key: string, event: LoggedEvent): void => {
    last = Math.max(last + 1, log[key]?.order ?? 0);
    merged[key] = event.order === last ? event : { ...event, order: last };
  };
  for (const [key, event] of inOrder(replayed).filter(([one]) => round.isOwn(one))) {
    const old = log[key];
    const stands = old && old.revision >= event.revision && (!old.undone || round.isUndoneByHand(key));
    place(key, stands ? old : event);
  }
  for (const [key, event] of inOrder(log).filter(([one, { order }]) => order >= round.first && !replayed[one])) {
    if (!round.isOwn(key)) place(key, event);
    else if (!event.undone) merged[key] = { ...event, undone: true, revision: 0 };
  }
  return merged;
}
