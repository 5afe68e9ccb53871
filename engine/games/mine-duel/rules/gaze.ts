// Where a screen that must scroll is looking: at the cursor, or for a moment at the phone's dig.
import { easeOut, lerp, type Point } from '../../../base/geometry';
import { ticksIn } from '../../../base/time';
import { placeOfSquare, squareAt } from '../../../kit/squares';
import { FIELD } from './grid';
import { isPhoneToMove } from './standing';
import type { DuelState } from './state';

const GLIDE_TICKS = ticksIn(200);
/** A glide is already this far along in the frame that answers its key. */
const HEAD_START_TICKS = 3;
const LINGER_TICKS = ticksIn(1100);

/** In squares, and so between two of them during a glide. */
export function focusOf({ gaze }: DuelState, extraTicks = 0): Point {
  const to = placeOfSquare(gaze.to, FIELD);
  const share = easeOut((gaze.ticks + extraTicks) / GLIDE_TICKS);
  return { x: lerp(gaze.from.x, to.x, share), y: lerp(gaze.from.y, to.y, share) };
}

export function lookAt(state: DuelState, square: number): void {
  state.gaze = { from: focusOf(state), to: square, ticks: HEAD_START_TICKS };
}

export function restingGaze(cursor: Point): DuelState['gaze'] {
  return { from: { ...cursor }, to: squareAt(cursor, FIELD), ticks: GLIDE_TICKS };
}

export function isGazeAtRest({ gaze, cursor }: DuelState): boolean {
  return gaze.to === squareAt(cursor, FIELD) && gaze.ticks >= GLIDE_TICKS;
}

export function tickGaze(state: DuelState): void {
  const { gaze, cursor } = state;
  if (isGazeAtRest(state)) return;
  if (gaze.ticks < LINGER_TICKS) gaze.ticks++;
  else if (!isPhoneToMove(state)) lookAt(state, squareAt(cursor, FIELD));
}
