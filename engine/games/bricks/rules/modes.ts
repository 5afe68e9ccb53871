import { ticksIn, TICKS_PER_SECOND } from '../../../base/time';

export const MODES = ['classic', 'marathon', 'sprint'] as const;
export type Mode = (typeof MODES)[number];

export const COLUMNS = 10;
export const SPRINT_LINES = 40;
export const LINES_PER_LEVEL = 10;
export const HIGHEST_FIRST_LEVEL = 10;

const CLASSIC_MS_PER_ROW = 400;
/** Each starting speed leaves this share of the time that the one before it gave. */
const CLASSIC_QUICKENING = 0.85;
/** By here a piece crosses the well within a frame, and far beyond it the formula breaks down. */
const FASTEST_LEVEL = 20;

interface Progress {
  mode: Mode;
  firstLevel: number;
  lines: number;
}

/** How many rows are in view, and how many more lie above them. */
export function depthOf(mode: Mode): { visible: number; hidden: number } {
  return mode === 'classic' ? { visible: 15, hidden: 0 } : { visible: 20, hidden: 4 };
}

export function levelOf({ mode, firstLevel, lines }: Progress): number {
  return firstLevel + (mode === 'classic' ? 0 : Math.floor(lines / LINES_PER_LEVEL));
}

/** Not always a whole number, and at high levels less than one. */
export function ticksPerRow(progress: Progress): number {
  const rises = Math.min(levelOf(progress), FASTEST_LEVEL) - 1;
  if (progress.mode === 'classic') return ticksIn(CLASSIC_MS_PER_ROW * CLASSIC_QUICKENING ** rises);
  return TICKS_PER_SECOND * (0.8 - 0.007 * rises) ** rises;
}

export function hasFinishedSprint({ mode, lines }: Progress): boolean {
  return mode === 'sprint' && lines >= SPRINT_LINES;
}
