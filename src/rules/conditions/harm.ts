// What the end of a round, and the passing of days, add to the log of someone with conditions.
import { withEvents } from "../exchange/fighter";
import type { Bearer, NewEvents } from "../exchange/fighter";
import { harmsEvery } from "./lasting";
import type { Held } from "./lasting";

const harmOf = ({ terms }: Held): NewEvents[string] => ({ kind: "wound", amount: terms.damage, note: terms.name });

/** Each condition's harm, under keys that start with `key`. It stops once the victim is out of the fight. */
export function harmAtRoundEnd(bearer: Bearer, key: string): NewEvents {
  const events: NewEvents = {};
  for (const held of bearer.lasting.conditions.filter((one) => harmsEvery(one, "round"))) {
    if (withEvents(bearer, events).health.out) break;
    events[`${key}-${held.terms.id}`] = harmOf(held);
  }
  return events;
}

export interface Passage {
  /** The world time that is reached, and the length of a day in it. */
  now: number;
  day: number;
  /** The harm that would fell them is written as undone, for the GM to apply. */
  holdsFelling: boolean;
}

function daysDue({ since, terms }: Held, { now, day }: Passage): number {
  const elapsed = Math.floor((now - since) / day);
  return terms.span === "days" ? Math.min(elapsed, terms.length) : elapsed;
}

/**
 * The harm of every day that has ended since the log was last brought up to date, in order, and how many days each
 * condition has had. `felledBy` names the condition whose harm puts them out of the fight, after which there is no more.
 */
export function passDays(bearer: Bearer, passage: Passage): { events: NewEvents; felledBy: string | null } {
  const counted = bearer.lasting.conditions.filter(
    (held) => (held.terms.span === "days" || harmsEvery(held, "day")) && daysDue(held, passage) > held.daysPassed,
  );
  const endOf = ({ since }: Held, days: number): number => since + days * passage.day;
  const reached = new Map(counted.filter((one) => harmsEvery(one, "day")).map((held) => [held, held.daysPassed]));
  const events: NewEvents = {};
  const countDays = (held: Held, amount: number): void => {
    events[`${held.key}-days-${amount}`] = { kind: "days", subject: held.key, amount, time: endOf(held, amount) };
  };
  let victim = bearer;
  let felledBy: string | null = null;
  while (!victim.health.out) {
    const due = [...reached].filter(([held, days]) => days < daysDue(held, passage));
    const [held, days = 0] = due.sort(([a, first], [b, second]) => endOf(a, first) - endOf(b, second))[0] ?? [];
    if (!held) break;
    reached.set(held, days + 1);
    const [key, harm] = [`${held.key}-day-${days + 1}`, { ...harmOf(held), time: endOf(held, days + 1) }];
    victim = withEvents(victim, { [key]: harm });
    if (victim.health.out) felledBy = held.terms.name;
    events[key] = { ...harm, undone: !!felledBy && passage.holdsFelling };
    // Each day of harm is counted by itself, so that setting the clock back to a later day does not deal it again.
    countDays(held, days + 1);
  }
  for (const held of counted) countDays(held, daysDue(held, passage));
  return { events, felledBy };
}

/** The keys of the days, and their harm, that have not yet come now that the clock has been set back. */
export const daysAhead = ({ log }: Pick<Bearer, "log">, now: number): string[] =>
  Object.entries(log).flatMap(([key, { undone, time = 0 }]) =>
    !undone && time > now && /-days?-\d+$/.test(key) ? key : [],
  );
