import { strict } from "./strictness.mjs";

const MONTH_DAYS = {
  January: 31,
  February: 28,
  March: 31,
  April: 30,
  May: 31,
  June: 30,
  July: 31,
  August: 31,
  September: 30,
  October: 31,
  November: 30,
  December: 31,
};

export const SIMPLIFIED_GREGORIAN_CALENDAR_CONFIG = {
  name: "Simplified Gregorian",
  years: { yearZero: 0 },
  months: { values: Object.entries(MONTH_DAYS).map(([name, days]) => ({ name, days })) },
  days: { daysPerYear: 365, hoursPerDay: 24, minutesPerHour: 60, secondsPerMinute: 60 },
};

/** A calendar, as far as reading a date. Unlike Foundry's, it has no leap years. */
export class CalendarData {
  constructor(config) {
    Object.assign(this, JSON.parse(JSON.stringify(config)));
  }

  /** Every component counts from 0. */
  timeToComponents(time = 0) {
    const { daysPerYear, hoursPerDay, minutesPerHour, secondsPerMinute } = this.days;
    const days = Math.floor(time / (hoursPerDay * minutesPerHour * secondsPerMinute));
    const year = Math.floor(days / daysPerYear);
    const day = days - year * daysPerYear;
    let [month, dayOfMonth] = [0, day];
    while (dayOfMonth >= this.months?.values[month]?.days) dayOfMonth -= this.months.values[month++].days;
    return strict("TimeComponents", { year, day, month, dayOfMonth });
  }
}

/** `CONFIG.time`, in which a module puts its own calendar. */
export const timeConfig = strict("CONFIG.time", {
  worldCalendarConfig: SIMPLIFIED_GREGORIAN_CALENDAR_CONFIG,
  worldCalendarClass: CalendarData,
});

export const worldCalendar = () =>
  strict("CalendarData", new timeConfig.worldCalendarClass(timeConfig.worldCalendarConfig));
