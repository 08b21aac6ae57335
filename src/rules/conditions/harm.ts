// What the end of a round, and the passing of days, add to the log of someone with conditions.
import { daysIn, type Passage } from "../history/days";
import { countsDays } from "./condition";
import { harmsEvery, type Held } from "./lasting";
import { withEvents, type Bearer, type NewEvents } from "./log";

/** Someone whom the GM has marked as dead takes no harm. */
export type Sufferer = Bearer & { isMarkedDead: boolean };

const harmFrom = ({ key, terms }: Held): NewEvents[string] => ({
  kind: "wound",
  amount: terms.damage,
  note: terms.name,
  subject: key,
});

/** Each condition's harm, under keys that start with `key`. It stops once the victim is out of the fight. */
export function harmAtRoundEnd(victim: Sufferer, key: string): NewEvents {
  const events: NewEvents = {};
  for (const held of victim.lasting.conditions.filter((one) => harmsEvery(one, "round"))) {
    if (victim.isMarkedDead || withEvents(victim, events).health.out) break;
    events[`${key}-${held.terms.id}`] = harmFrom(held);
  }
  return events;
}

export interface DaysLived {
  events: NewEvents;
  /** The name of the condition whose harm puts them out of the fight, after which there is no more. */
  felledBy: string | null;
}

/**
 * The harm of each day that ends in a passage, how many days each condition has then had, and a dawn under `key` if
 * uses return. With `holdsFelling`, the harm that would fell them is written as undone, for the GM to apply.
 */
export function liveDays(sufferer: Sufferer, passage: Passage, key: string, holdsFelling: boolean): DaysLived {
  const { conditions, uses } = sufferer.lasting;
  const counts = conditions
    .filter(({ terms }) => countsDays(terms))
    .map((held) => {
      const most = held.terms.span === "days" ? (held.left ?? 0) : Infinity;
      const firstEnd = (Math.floor((passage.from - held.time) / passage.day) + 1) * passage.day + held.time;
      return { held, due: Math.min(most, daysIn(passage, held.time)), harmed: 0, nextEnd: firstEnd };
    });
  const events: NewEvents = {};
  let victim: Bearer = sufferer;
  let felledBy: string | null = null;
  while (!victim.health.out && !sufferer.isMarkedDead) {
    const harming = counts.filter(({ held, due, harmed }) => harmsEvery(held, "day") && harmed < due);
    const [next] = harming.sort((a, b) => a.nextEnd - b.nextEnd);
    if (!next) break;
    const { held } = next;
    const harmKey = `${held.key}-day-${held.daysPassed + ++next.harmed}`;
    next.nextEnd += passage.day;
    victim = withEvents(victim, { [harmKey]: harmFrom(held) });
    if (victim.health.out) felledBy = held.terms.name;
    events[harmKey] = { ...harmFrom(held), undone: !!felledBy && holdsFelling };
  }
  for (const { held, due } of counts.filter((one) => one.due)) {
    const amount = held.daysPassed + due;
    events[`${held.key}-days-${amount}`] = { kind: "days", subject: held.key, amount };
  }
  if (daysIn(passage) && Object.values(uses).some(({ day }) => day)) events[`dawn-${key}`] = { kind: "dawn" };
  return { events, felledBy };
}
