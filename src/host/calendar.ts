// The world's clock and calendar. Both are Foundry's, so a calendar module changes what we show too.
import { t } from "./i18n";

const EARTH_DAY = 86_400;

/** Documents can be prepared before Foundry has a clock. They are prepared again when it is ready. */
export const worldTime = (): number => Math.floor(game.time?.worldTime ?? 0);

/** The length of the calendar's day, in seconds of world time. */
export function daySeconds(): number {
  const days = game.time?.calendar.days;
  return days ? Math.round(days.hoursPerDay * days.minutesPerHour * days.secondsPerMinute) : EARTH_DAY;
}

/** A calendar with no months gives the day of the year. */
function dateOf(time: number): { day: string; year: number } {
  const { calendar } = game.time;
  const components = calendar.timeToComponents(time);
  const year = components.year + (calendar.years?.yearZero ?? 0);
  const name = calendar.months?.values[components.month]?.name;
  if (!name) return { day: t("Date.dayOfYear", { day: components.day + 1 }), year };
  const month = game.i18n.has(name) ? game.i18n.localize(name) : name;
  return { day: t("Date.dayOfMonth", { day: components.dayOfMonth + 1, month }), year };
}

/** "12 March, year 3". */
export const dateWords = (time: number = worldTime()): string => t("Date.inYear", dateOf(time));

/** "12 March to 4 June, year 3". */
export function dateRangeWords(from: number, to: number): string {
  const first = dateOf(from);
  return t("Date.range", { from: first.year === dateOf(to).year ? first.day : dateWords(from), to: dateWords(to) });
}
