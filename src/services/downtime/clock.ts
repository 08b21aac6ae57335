// The world clock: passing days, counting those that pass by other means, and what follows when it is set back.
import { DATA_FORMAT } from "../../data/format";
import { storedHistory, type StoredStep } from "../../data/history/journal";
import { furthestMoment, livedMoments } from "../../data/history/lived";
import { saveSetting, setting } from "../../data/settings";
import { dateWords, daySeconds, worldTime } from "../../host/calendar";
import type { Write } from "../../host/commands/command";
import { addChore } from "../../host/commands/queue";
import { urgentRequestWrites } from "../../host/commands/requests";
import { counted, t } from "../../host/i18n";
import { notify, requireGM } from "../../host/refusal";
import { requireIntegers } from "../../rules/errors";
import { areDaysFree, daysIn, stepsPast } from "../../rules/history/days";
import { effectOn } from "../../rules/history/effects";
import { WORLD } from "../../rules/history/sketch";
import type { UndoRequest } from "../../rules/history/undo";
import { MAX_DAYS } from "../../rules/limits";
import { areDaysCounted, livingEffects, passingEffects, secondsIn } from "../conditions/days";
import { withHarmCard } from "../conditions/harm";
import { defineStep, stepWords } from "../history/steps";
import { undoing } from "../history/undo";

const daysWords = (days: number): string => (days ? counted("History.Step.passDays", days) : stepWords("hoursPass"));

const requestDays = defineStep<number>("passDays", {
  subject: (days) => `days ${days} ${worldTime()}`,

  decide: (days, { id }) => ({
    summary: daysWords(days),
    ...withHarmCard(passingEffects(worldTime() + secondsIn(days), id)),
    isPublic: true,
  }),
});

/** GM only. Advances the world clock by whole days, which count for everyone. */
export async function passDays(days: number): Promise<void> {
  requireGM();
  requireIntegers({ days }, 1, MAX_DAYS);
  await requestDays(days);
}

defineStep<void>("countDays", {
  subject: () => "clock",
  decide(_none, { id }) {
    const [from, to] = [furthestMoment(), worldTime()];
    if (to <= from) return null;
    const clock = { ...effectOn("clock", WORLD, "time", to), from, isByHand: true };
    const summary = daysWords(daysIn({ from, to, day: daySeconds() }));
    return { summary, ...withHarmCard([clock, ...livingEffects(to, id)]), isPublic: true };
  },
});

const isOnlyDays = ({ kind }: StoredStep): boolean => kind === "countDays" || kind === "passDays";

/** The undo of the steps that counted time which, by the clock, has not yet come. It leaves the clock alone. */
export const daysAhead = (): Required<Pick<UndoRequest, "steps" | "sparing">> => ({
  steps: stepsPast(storedHistory(), worldTime()).map(({ id }) => id),
  sparing: ["clock"],
});

defineStep<void>("rewindDays", { subject: () => "clock", decide: (_none, { user }) => undoing(daysAhead(), user) });

/** Every furthest moment, moved so that everyone's is the present. Whoever had rested ahead stays as far ahead. */
function momentsFromNow(): Record<string, number> {
  const shift = worldTime() - furthestMoment();
  const shifted = Object.entries(livedMoments()).map(([key, moment]) => [key, moment + shift]);
  return { ...Object.fromEntries(shifted), world: worldTime() };
}

const requestRedating = defineStep<void>("countFromNow", {
  subject: () => "clock",
  decide() {
    const effects = Object.entries(momentsFromNow()).map(([key, to]) => effectOn("moment", WORLD, `lived.${key}`, to));
    return worldTime() < furthestMoment()
      ? { summary: stepWords("countFromNow", { date: dateWords() }), effects }
      : null;
  },
});

/** GM only. After the clock was set back: the days that were lived stand, and days count again from the new date. */
export async function countFromNow(): Promise<void> {
  requireGM();
  await requestRedating();
}

/** What the clock's present reading calls for: a step, only a new furthest moment, the GM's choice, or nothing. */
function dueForClock(): "countDays" | "rewindDays" | Record<string, number> | "choice" | null {
  const [lived, now] = [furthestMoment(), worldTime()];
  if (lived === now || setting("dataFormat") < DATA_FORMAT) return null;
  if (now > lived) return livingEffects(now, "").length > 1 ? "countDays" : { ...livedMoments(), world: now };
  const past = stepsPast(storedHistory(), now);
  if (past.length) return areDaysFree(storedHistory(), past, isOnlyDays) ? "rewindDays" : "choice";
  return areDaysCounted() ? null : momentsFromNow();
}

/** What was last done about the clock. A step that fails must not be asked for again and again. */
let lastDone = "";

function clockWrites(): Write[] {
  const due = dueForClock();
  const state = JSON.stringify([due, due !== "choice" && worldTime(), furthestMoment()]);
  const isNew = state !== lastDone;
  const doing = (writes: Write[]): Write[] => writes.map((write) => () => write().then(() => (lastDone = state)));
  if (!due) lastDone = "";
  if (!due || !isNew) return [];
  if (due === "choice") return doing([async () => notify(t("History.clockSetBack"), "warning")]);
  return doing(typeof due === "string" ? urgentRequestWrites(due) : [() => saveSetting("lived", JSON.stringify(due))]);
}

/** Call it once the world's documents exist. */
export function followClock(): void {
  const check = (): void => addChore("clock", clockWrites);
  for (const hook of ["updateWorldTime", "createSetting", "updateSetting"] as const) Hooks.on(hook, check);
  check();
}
