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

/** As a stopwatch shows it: `1:07.4`. */
export function formatTime(ms: number): string {
  return `${formatClock(ms)}.${Math.floor(ms / 100) % 10}`;
}
