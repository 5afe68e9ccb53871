import { locale, t } from '../../../common/language/words';
import type { LibraryEntry } from '../../../common/library/entry';

const MINUTE_MS = 60_000;

export const titleOf = ({ title, fileName }: LibraryEntry) => title.trim() || fileName;

/** Keeps a right-to-left name from reordering the sentence round it. */
export const isolated = (name: string) => `\u2068${name}\u2069`;

export function labelOfCount(shown: number, count: number): string {
  return shown < count
    ? t('library|{shown, number} of {count, plural, one {# game} other {# games}}', {
        shown,
        count,
      })
    : t('library|{count, plural, one {# game} other {# games}}', { count });
}

export function labelOfTime(ms: number): string {
  const minutes = Math.floor(ms / MINUTE_MS);
  if (minutes < 1) return t('played|{seconds} s', { seconds: Math.floor(ms / 1000) });
  if (minutes < 60) return t('played|{minutes} min', { minutes });
  return t('played|{hours} h {minutes} min', {
    hours: Math.floor(minutes / 60),
    minutes: minutes % 60,
  });
}

function inUnit(amount: number, unit: string, decimals: number): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return amount.toLocaleString(locale(), { style: 'unit', unit, ...digits });
}

export function labelOfBytes(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1000);
  return kilobytes < 1000
    ? inUnit(kilobytes, 'kilobyte', 0)
    : inUnit(kilobytes / 1000, 'megabyte', 1);
}
