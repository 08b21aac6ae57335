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

/** "12 March, year 3". A calendar with no months gives the day of the year. */
export function dateWords(time: number = worldTime()): string {
  const { calendar } = game.time;
  const components = calendar.timeToComponents(time);
  const year = components.year + (calendar.years?.yearZero ?? 0);
  const name = calendar.months?.values[components.month]?.name;
  if (!name) return t("Date.dayOfYear", { day: components.day + 1, year });
  const month = game.i18n.has(name) ? game.i18n.localize(name) : name;
  return t("Date.dayOfMonth", { day: components.dayOfMonth + 1, month, year });
}
