// A Passion Point that is spent once the dice are seen: it raises a roll by 1, or softens a wound by one level.
import { logEffects, refolded, withEvents, type Bearer } from "../conditions/log";
import { harmOf, type Condition } from "../exchange/verdict";
import { woundFor } from "../health/wounds";
import type { Effect } from "../history/effects";
import { withTerm, type PlannedRoll, type SpentPassion } from "../rolls/rolls";

const TERM_SOURCE = "passion";

/** The roll without any point that was spent on it. */
export const unraised = <Roll extends PlannedRoll>(roll: Roll): Roll => ({
  ...roll,
  terms: withTerm(roll.terms, TERM_SOURCE, 0),
});

/** The roll with 1 more, which is shown under the name of the Passion. */
export const raised = <Roll extends PlannedRoll>(roll: Roll, name = ""): Roll => ({
  ...roll,
  terms: [...unraised(roll).terms, { source: TERM_SOURCE, name, value: 1 }],
});

/** The name of the Passion that has raised this roll, or null. */
export const raisedBy = ({ terms }: PlannedRoll): string | null =>
  terms.find(({ source }) => source === TERM_SOURCE)?.name ?? null;

/** What a wound does to its victim, after overflow, and whether it takes them out of the fight. */
export interface WoundEffect {
  level: Condition | "defeated" | null;
  fells: boolean;
}

/** What the wound with this key would do if it had this Final Damage. One that is not in the log yet comes last. */
export function effectOfWound(victim: Bearer, key: string, finalDamage: number): WoundEffect {
  const dealt = woundFor({ finalDamage });
  if (!dealt) return { level: null, fells: false };
  const event = victim.log[key];
  const { health } =
    event?.undone === false
      ? refolded(victim, { ...victim.log, [key]: { ...event, amount: finalDamage } })
      : withEvents(victim, { [key]: { kind: "wound", amount: finalDamage } });
  const landing = health.landings[key]!;
  const level = landing.fells && health.track.minion ? "defeated" : harmOf(dealt, landing).effect;
  return { level, fells: landing.fells };
}

/** Someone on a card, with the point that they have spent there. */
export interface Spender {
  uuid: string;
  passion?: SpentPassion;
}

/** The effects that give back each point that was spent `before`, and has nothing left to act on `after`. */
export function refundEffects(
  before: Spender[],
  after: Spender[],
  bearerOf: (uuid: string) => Bearer | null,
): Effect[] {
  const kept = new Set(after.map(({ passion }) => passion?.key));
  return before.flatMap(({ uuid, passion }) => {
    const bearer = passion && !kept.has(passion.key) ? bearerOf(uuid) : null;
    const event = passion && bearer?.log[passion.key];
    return event?.undone === false ? logEffects(uuid, bearer!, { [passion!.key]: { ...event, undone: true } }) : [];
  });
}
