// Dates as the phone shows them, in the computer's time zone.
const DAY_MS = 24 * 60 * 60 * 1000;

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

/** `toDateString` has one form everywhere, and spares the start the loading of `Intl`. */
function partsOf(date: Date) {
  const [weekday, month] = date.toDateString().split(' ');
  return { weekday, dayAndMonth: `${date.getDate()} ${month}` };
}

/** `Sat 2 Jan` */
export function formatDay(date: Date): string {
  const { weekday, dayAndMonth } = partsOf(date);
  return `${weekday} ${dayAndMonth}`;
}

/** `2 Jan 27` */
export function formatDate(date: Date): string {
  return `${partsOf(date).dayAndMonth} ${String(date.getFullYear()).slice(-2)}`;
}

/** `09:05` */
export function formatTimeOfDay(date: Date): string {
  return date.toTimeString().slice(0, 5);
}
