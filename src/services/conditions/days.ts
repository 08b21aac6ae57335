// Conditions that are measured in days follow the world clock, forward and back.
import { actorsInPlay } from "../../host/actors-in-play";
import { daySeconds, worldTime } from "../../host/calendar";
import type { Write } from "../../host/commands/command";
import { addChore } from "../../host/commands/queue";
import { daysAhead, passDays } from "../../rules/conditions/harm";
import type { Passage } from "../../rules/conditions/harm";
import { placed, withEvents } from "../../rules/exchange/fighter";
import { baseActorsFirst } from "../battle/pauses";
import { eventsWrite, harmLines, heldForGM, onOwnCard, sparingTheDead, undoneEvents } from "./harm";

/** The clock has moved before we hear of it, so harm that would fell someone waits on the card for the GM. */
const passageNow = (): Passage => ({ now: worldTime(), day: daySeconds(), holdsFelling: true });

function rewindWrites(): Write[] {
  return baseActorsFirst(actorsInPlay(), (actor) => {
    const undone = undoneEvents(actor, daysAhead(actor.system, worldTime()));
    if (foundry.utils.isEmpty(undone)) return [];
    // The days that have still passed are counted again. Their harm is in the log already.
    const { events } = passDays(withEvents(actor.system, undone), passageNow());
    const counts = Object.fromEntries(Object.entries(events).filter(([, { kind }]) => kind === "days"));
    return [() => actor.update({ system: { log: { ...undone, ...placed(actor.system, counts) } } })];
  });
}

function passingWrites(): Write[] {
  const passage = passageNow();
  const afflicted = actorsInPlay().filter(({ system }) => system.lasting.conditions.length);
  const events = new Map(
    afflicted.map((actor) => [actor, sparingTheDead(actor, passDays(actor.system, passage).events)]),
  );
  const harms = [...events].flatMap(([actor, own]) => harmLines(actor, own));
  const telling = harms.length ? onOwnCard(`days-${passage.now}`)(harms) : [];
  if (telling.length) return telling;
  return baseActorsFirst(afflicted, (actor) => {
    const own = events.get(actor)!;
    return foundry.utils.isEmpty(own) ? [] : [eventsWrite(actor, heldForGM(own))];
  });
}

/** Call it once the world's documents exist. */
export function followDays(): void {
  Hooks.on("updateWorldTime", (_time, delta) => {
    if (delta < 0) addChore("rewind", rewindWrites);
    addChore("days", passingWrites);
  });
  addChore("days", passingWrites);
}
