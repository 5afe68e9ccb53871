// Dates as the phone shows them, in the computer's time zone.
import { catalogueInUse, ENGLISH, locale } from '../../common/language/words';

const MINUTE_MS = 60 * 1000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** Days since 1970, the same number on a given date wherever in the world that is. */
export function dayOf(date: Date): number {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

export function dateOf(day: number): Date {
  return new Date(1970, 0, 1 + day);
}

/** From 0 for Monday. */
export function weekdayOf(day: number): number {
  return (dateOf(day).getDay() + 6) % 7;
}

export function msUntilTomorrow(now: Date): number {
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}

type DateFormat = (date: Date) => string;

/** A formatter keeps the zone that it was made in, while the computer's may change. */
function asUniversalTime(date: Date): number {
  return date.getTime() - date.getTimezoneOffset() * MINUTE_MS;
}

/** English is written by hand: scripts read it, and `Intl`'s changes between versions ("Sept"). */
function dateFormat(inEnglish: DateFormat, options: Intl.DateTimeFormatOptions): DateFormat {
  const formats = new Map<string, Intl.DateTimeFormat>();
  return (date) => {
    if (catalogueInUse().tag === ENGLISH.tag) return inEnglish(date);
    const tag = locale();
    const format =
      formats.get(tag) ?? new Intl.DateTimeFormat(tag, { ...options, timeZone: 'UTC' });
    formats.set(tag, format);
    return format.format(asUniversalTime(date));
  };
}

const englishWeekday: DateFormat = (date) => date.toDateString().slice(0, 3);

/** `2 Jan` */
export const formatDayOfMonth = dateFormat(
  (date) => `${date.getDate()} ${date.toDateString().slice(4, 7)}`,
  { day: 'numeric', month: 'short' },
);

/** `Sat 2 Jan` */
export const formatDay = dateFormat((date) => `${englishWeekday(date)} ${formatDayOfMonth(date)}`, {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
});

/** `2 Jan 27` */
export const formatDate = dateFormat(
  (date) => `${formatDayOfMonth(date)} ${String(date.getFullYear()).slice(-2)}`,
  { day: '2-digit', month: '2-digit', year: '2-digit' },
);

/** `S` */
export const formatWeekdayInitial = dateFormat((date) => englishWeekday(date).charAt(0), {
  weekday: 'narrow',
});

/** `09:05` */
export const formatTimeOfDay = dateFormat((date) => date.toTimeString().slice(0, 5), {
  hour: '2-digit',
  minute: '2-digit',
  hourCycle: 'h23',
});
