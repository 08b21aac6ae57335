// Before format 3, actors and artifacts stored readings of one world's clock. These turn them into counts.
import { storedHistory } from "../../data/history/journal";
import { setting } from "../../data/settings";
import { dateWords, daySeconds, worldTime } from "../../host/calendar";
import { countsDays } from "../../rules/conditions/condition";
import { liveDays } from "../../rules/conditions/harm";
import type { LoggedEvent } from "../../rules/conditions/lasting";
import { eventEffects, eventPath } from "../../rules/conditions/log";
import { daysIn } from "../../rules/history/days";
import type { Effect } from "../../rules/history/effects";
import { MAX_DAYS } from "../../rules/limits";
import { inOrder } from "../../rules/log";
import { valueAt, type Source } from "../../rules/plain-data";
import { linePath } from "../character/ledger";
import { suffererOf } from "../conditions/harm";
import type { StoredData, Upgradable } from "./migration";

const rowsAt = <Row>({ system }: StoredData, path: string): Record<string, Row> => Object(valueAt(system, path));

const timeOfDay = (time: number): number => ((time % daySeconds()) + daySeconds()) % daySeconds();

/** The days of this actor's conditions that had ended by the clock, but that no GM's tab had counted. */
export function uncountedDays(actor: Actor): Effect[] {
  const [sufferer, day] = [suffererOf(actor), daySeconds()];
  // A player may have given themselves one since the system was updated, and that has a step and no date.
  const conditions = sufferer.lasting.conditions.filter(
    ({ key, terms }) => countsDays(terms) && !storedHistory().find(key),
  );
  if (!conditions.length) return [];
  const from = Math.max(...conditions.map(({ time, daysPassed }) => time + daysPassed * day));
  const withoutUses = { ...sufferer, lasting: { conditions, uses: {} } };
  return eventEffects(actor.uuid, actor.system, liveDays(withoutUses, { from, to: worldTime(), day }, "", true).events);
}

/** Format 3 marks each event that it writes to an unlinked token, so one without the mark is older. */
const oldEvents = (source: StoredData): [string, LoggedEvent][] =>
  inOrder(rowsAt<LoggedEvent>(source, "log")).filter(([, { onToken }]) => !onToken);

function logChanges(source: StoredData, isToken: boolean): [string, unknown][] {
  const events = oldEvents(source);
  const own = isToken ? { onToken: true } : {};
  const rows = events.flatMap(([key, { kind, time, note, subject }], place): [string, object][] => {
    const isItsHarm = ([given, { condition }]: [string, LoggedEvent]): boolean =>
      condition?.name === note && (key.startsWith(`${given}-day-`) || key.endsWith(`-${condition.id}`));
    const [cause] = (kind === "wound" && !subject && events.slice(0, place).findLast(isItsHarm)) || [];
    const changes = { ...own, ...(time && { time: kind === "condition" ? timeOfDay(time) : 0 }) };
    return [[key, { ...changes, ...(cause && { subject: cause }) }]];
  });
  const now = worldTime();
  const [key, use] =
    events.findLast(([, { kind, time = 0 }]) => kind === "use" && (time < now - timeOfDay(now) || time > now)) ?? [];
  // The dawn shares that use's order, and its longer key puts it after.
  if (use) rows.push([`${key}-dawn`, { ...use, ...own, kind: "dawn", subject: "", note: "", undone: false, time: 0 }]);
  return rows.flatMap(([row, changes]) => (foundry.utils.isEmpty(changes) ? [] : [[eventPath(row), changes]]));
}

const ledgerChanges = (source: StoredData): [string, unknown][] =>
  Object.entries(rowsAt<{ date?: { world: number } }>(source, "experience")).flatMap(([key, { date }]) =>
    date?.world ? [[`${linePath(key)}.date`, { ...date, words: dateWords(date.world), world: 0 }]] : [],
  );

export const undatedActor = (source: StoredData, document: Upgradable): Source =>
  Object.fromEntries([...logChanges(source, document instanceof Actor && document.isToken), ...ledgerChanges(source)]);

/** Whether what an unlinked token stores of its own was written before format 3. */
export const isDatedDelta = (source: StoredData): boolean =>
  oldEvents(source).length + ledgerChanges(source).length > 0;

/** One from a compendium or another world was dated by a clock that is unknown here, and starts freshly tended. */
export function undatedArtifact(source: StoredData, { pack }: Upgradable): Source {
  if (source.type !== "artifact" || pack || setting("dataFormat") >= 3) return {};
  const tasks = Object.entries(rowsAt<{ kind: string }>(source, "features")).filter(
    ([, { kind }]) => kind === "maintenance",
  );
  const days = tasks.map(([key]) => {
    const from = Number(valueAt(source.system, `upkeep.${key}.tendedAt`) ?? valueAt(source.system, "readyAt"));
    return [`system.untended.${key}`, Math.min(MAX_DAYS, daysIn({ from, to: worldTime(), day: daySeconds() }))];
  });
  return Object.fromEntries(days);
}
