import { clamp } from '../base/geometry';
import type { Chapter } from './history';
import type { Run } from '../session/run';
import { ticksIn } from '../base/time';

const CLIP_TICKS = ticksIn(30_000);

/** A stretch of a run's history, as plain data that another worker can play. */
export interface Clip {
  game: string;
  chapters: Chapter[];
  from: number;
  to: number;
}

/** The 30 s from a moment, or the last 30 s if fewer are left. */
export function clipFrom({ game, history }: Run, moment: number): Clip {
  const from = clamp(moment, history.start, Math.max(history.start, history.now - CLIP_TICKS));
  const to = Math.min(history.now, from + CLIP_TICKS);
  const first = history.chapters.findLastIndex((chapter) => chapter.from <= from);
  const chapters = history.chapters.slice(first).filter((chapter) => chapter.from <= to);
  return { game: game.id, chapters, from, to };
}
