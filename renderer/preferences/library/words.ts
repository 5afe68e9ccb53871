import type { LibraryEntry } from '../../../common/library/entry';

const MINUTE_MS = 60_000;
const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const titleOf = ({ title, fileName }: LibraryEntry) => title.trim() || fileName;

/** Keeps a right-to-left name from reordering the sentence round it. */
export const isolated = (name: string) => `\u2068${name}\u2069`;

export const labelOfCount = (count: number) =>
  `${count.toLocaleString('en')} ${count === 1 ? 'game' : 'games'}`;

export function labelOfTime(ms: number): string {
  const minutes = Math.floor(ms / MINUTE_MS);
  if (minutes < 1) return `${Math.floor(ms / 1000)} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** A stored number may be no date at all. */
export function labelOfDate(ms: number): string {
  return Number.isNaN(new Date(ms).getTime()) ? 'Date unknown' : DATES.format(ms);
}

export function labelOfBytes(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1000);
  return kilobytes < 1000 ? `${kilobytes} kB` : `${(kilobytes / 1000).toFixed(1)} MB`;
}
