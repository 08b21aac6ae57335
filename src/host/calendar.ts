// The world's clock and calendar. Both are Foundry's, so a calendar module changes what we show too.
import { t } from "./i18n";

/** What the generation 13 types leave out of `foundry.data`. dnd5e reads it in module/config.mjs. */
interface UntypedData {
  SIMPLIFIED_GREGORIAN_CALENDAR_CONFIG: { name: string };
}

const EARTH_DAY = 86_400;

/** Documents can be prepared before Foundry has a clock. They are prepared again when it is ready. */
export const worldTime = (): number => Math.floor(game.time?.worldTime ?? 0);

/** The length of the calendar's day, in seconds of world time. */
export function daySeconds(): number {
  const days = game.time?.calendar.days;
  return days ? Math.round(days.hoursPerDay * days.minutesPerHour * days.secondsPerMinute) : EARTH_DAY;
}

/** Whether a module has replaced the calendar that Foundry gives every world, which begins in January of year 0. */
function hasOwnCalendar(): boolean {
  const { worldCalendarClass, worldCalendarConfig } = CONFIG.time;
  const core = foundry.data as typeof foundry.data & UntypedData;
  const isUsual = worldCalendarConfig.name === core.SIMPLIFIED_GREGORIAN_CALENDAR_CONFIG.name;
  return !isUsual || worldCalendarClass !== core.CalendarData || !!worldCalendarConfig.years?.yearZero;
}

/** With no calendar, days are counted from the chronicle's first. A calendar with no months gives the day of the year. */
function dateOf(time: number): { day: string; year?: number } {
  if (!hasOwnCalendar()) return { day: t("Date.numbered", { day: Math.floor(time / daySeconds()) + 1 }) };
  const { calendar } = game.time;
  const components = calendar.timeToComponents(time);
  const year = components.year + (calendar.years?.yearZero ?? 0);
  // Calendaria keys its months by id, and has only `dayOfMonth`, which with no months counts through the year.
  const name = Object.values(calendar.months?.values ?? [])[components.month]?.name;
  if (!name) return { day: t("Date.numbered", { day: (components.day ?? components.dayOfMonth) + 1 }), year };
  const month = game.i18n.has(name) ? game.i18n.localize(name) : name;
  return { day: t("Date.dayOfMonth", { day: components.dayOfMonth + 1, month }), year };
}

/** "12 March, year 3", or with no calendar "Day 71". */
export function dateWords(time: number = worldTime()): string {
  const { day, year } = dateOf(time);
  return year === undefined ? day : t("Date.inYear", { day, year });
}

/** "12 March to 4 June, year 3". */
export function dateRangeWords(from: number, to: number): string {
  const first = dateOf(from);
  return t("Date.range", { from: first.year === dateOf(to).year ? first.day : dateWords(from), to: dateWords(to) });
}
