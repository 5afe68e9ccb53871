// A cursor on a board of squares: how keys and clicks move it, and how a square is refused.
import * as z from 'zod/mini';
import type { PhoneKey } from '../../common/keys';
import type { Point, Size } from '../base/geometry';
import { ticksIn } from '../base/time';
import { SHAKE_MS } from '../base/motion';
import { CUES, type Feedback } from '../sound/cues';
import type { Tune } from '../sound/tune';
import type { Repeat } from '../stage/stage';
import { wrapIndex } from '../ui/navigation';
import { placeOfSquare, squareAt } from './squares';

const REFUSAL_TICKS = ticksIn(SHAKE_MS);
const REFUSAL_BUZZ_MS = 40;
const CURSOR_REPEAT: Repeat = { delay: ticksIn(250), interval: ticksIn(70) };

/** The corner digits are the diagonals, as they lie on the keypad. */
const STEPS: Partial<Record<PhoneKey, readonly [x: number, y: number]>> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
  '1': [-1, -1],
  '3': [1, -1],
  '7': [-1, 1],
  '9': [1, 1],
};

export function cursorSchema({ width, height }: Size) {
  const below = (limit: number) => z.int().check(z.nonnegative(), z.lt(limit));
  return z.object({ x: below(width), y: below(height) });
}

export function cursorRepeatOf(key: PhoneKey): Repeat | null {
  return key in STEPS ? CURSOR_REPEAT : null;
}

/** Where a key takes the cursor, wrapping at the edges. Null for a key that does not move it. */
export function movedCursor(cursor: Point, key: PhoneKey, board: Size): Point | null {
  const step = STEPS[key];
  if (!step) return null;
  return {
    x: wrapIndex(cursor.x, step[0], board.width),
    y: wrapIndex(cursor.y, step[1], board.height),
  };
}

interface WithCursor {
  cursor: Point;
}

/** What a game's rules do with the `cursor` of its state. Keys move it to the sound of `step`. */
export function gridCursor(board: Size, step: Tune) {
  return {
    squareOf: ({ cursor }: WithCursor): number => squareAt(cursor, board),

    point: (state: WithCursor, square: number): void => {
      state.cursor = placeOfSquare(square, board);
    },

    /** Says whether the key was one that moves it. */
    move: (state: WithCursor, key: PhoneKey, feedback: Feedback): boolean => {
      const cursor = movedCursor(state.cursor, key, board);
      if (!cursor) return false;
      state.cursor = cursor;
      feedback.play(step);
      return true;
    },
  };
}

interface WithRefusal {
  /** Since a square was refused, while the cursor still shakes. */
  refusalTicks: number | null;
}

export function refuseSquare(state: WithRefusal, feedback: Feedback): void {
  state.refusalTicks = 0;
  feedback.play(CUES.refuse);
  feedback.vibrate(REFUSAL_BUZZ_MS);
}

export function tickRefusal(state: WithRefusal): void {
  if (state.refusalTicks !== null && ++state.refusalTicks >= REFUSAL_TICKS) {
    state.refusalTicks = null;
  }
}
