import { locale, t } from '../../common/language/words';

/** A stored number may be no date at all. */
export function labelOfDate(ms: number | null, timeStyle: 'short' | 'medium' = 'short'): string {
  const date = new Date(ms ?? Number.NaN);
  if (Number.isNaN(date.getTime())) return t('Date unknown');
  return date.toLocaleString(locale(), { dateStyle: 'medium', timeStyle });
}
