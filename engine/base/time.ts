import { Phrase, t } from '../../common/language/words';

export const TICKS_PER_SECOND = 120;

export function ticksIn(ms: number): number {
  return Math.round((ms * TICKS_PER_SECOND) / 1000);
}

export function msIn(ticks: number): number {
  return (ticks * 1000) / TICKS_PER_SECOND;
}

/** In minutes and seconds: `1:07`. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** As a stopwatch shows it: `1:07.4`, with the language's decimal mark. */
export function formatTime(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  const seconds = Math.floor((ms % 60_000) / 100) / 10;
  return t('stopwatch|{minutes}:{seconds, number, ::00 .0}', { minutes, seconds });
}

/** As `formatTime`, for a page that keeps it. */
export function timePhrase(ticks: number): Phrase {
  return new Phrase(() => formatTime(msIn(ticks)));
}
