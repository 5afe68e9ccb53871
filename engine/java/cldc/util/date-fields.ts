// The Gregorian calendar, for any year. Nothing here depends on the computer's time zone.

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;
/** The calendar repeats itself, weekdays too, which brings any date within the range of `Date`. */
const CYCLE = { years: 400, ms: 146_097 * DAY_MS, firstYear: 2000 };
const MONTHS_IN_YEAR = 12;

export interface DateFields {
  year: number;
  /** January is 0. */
  month: number;
  day: number;
  hour: number;
  minute: number;
  second: number;
  millisecond: number;
}

/** What clocks show at a time, where they are `offsetMs` ahead of UTC. Sunday's `weekday` is 0. */
export function fieldsOfTime(timeMs: number, offsetMs: number): DateFields & { weekday: number } {
  const localMs = timeMs + offsetMs;
  const rest = localMs % CYCLE.ms;
  const date = new Date(rest);
  return {
    year: date.getUTCFullYear() + CYCLE.years * Math.round((localMs - rest) / CYCLE.ms),
    month: date.getUTCMonth(),
    day: date.getUTCDate(),
    weekday: date.getUTCDay(),
    hour: date.getUTCHours(),
    minute: date.getUTCMinutes(),
    second: date.getUTCSeconds(),
    millisecond: date.getUTCMilliseconds(),
  };
}

/** The reverse. A field that is out of its range carries into the next. */
export function timeOfFields(fields: DateFields, offsetMs: number): number {
  const { day, hour, minute, second, millisecond } = fields;
  const years = fields.year - CYCLE.firstYear + Math.trunc(fields.month / MONTHS_IN_YEAR);
  const monthMs =
    Date.UTC(CYCLE.firstYear + (years % CYCLE.years), fields.month % MONTHS_IN_YEAR) +
    Math.trunc(years / CYCLE.years) * CYCLE.ms;
  const timeOfDayMs = hour * HOUR_MS + minute * MINUTE_MS + second * 1000 + millisecond;
  return monthMs + (day - 1) * DAY_MS + timeOfDayMs - offsetMs;
}
