import { clamp } from '../base/geometry';
import type { Chapter } from './history';
import type { Recipe } from './machine';
import type { Recording } from './recording';
import { ticksIn } from '../base/time';

const CLIP_TICKS = ticksIn(30_000);

/** A stretch of a history, as plain data that another worker can play. */
export interface Clip {
  recipe: Recipe;
  chapters: Chapter[];
  from: number;
  to: number;
}

/** The 30 s from a moment, or the last 30 s if fewer are left. */
export function clipFrom({ machine, history }: Recording, moment: number): Clip {
  const from = clamp(moment, history.start, Math.max(history.start, history.now - CLIP_TICKS));
  const to = Math.min(history.now, from + CLIP_TICKS);
  const first = history.chapters.findLastIndex((chapter) => chapter.from <= from);
  const chapters = history.chapters.slice(first).filter((chapter) => chapter.from <= to);
  return { recipe: machine.recipe, chapters, from, to };
}
