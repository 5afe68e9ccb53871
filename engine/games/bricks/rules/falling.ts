// A piece's way down: gravity, the lock delay, and locking.
import type { Feedback } from '../../../sound/cues';
import { ticksIn } from '../../../base/time';
import { deal, spawn } from './dealing';
import { ticksPerRow } from './modes';
import { cellsOf, type Piece } from './pieces';
import { scoreLock } from './scoring';
import { awardSound, SOUNDS } from './sounds';
import type { BricksState } from './state';
import { dropped, isResting, settle } from './well';

export const LOCK_DELAY_TICKS = ticksIn(500);
/** About the time that it takes to see a new piece and hold back a finger. */
const LATE_DROP_TICKS = ticksIn(300);
const MOST_RESETS = 15;
const SHAKE_MS_PER_LINE = 35;

/** Puts the piece in a new place. Reaching a new lowest row renews its lock delay and its resets. */
export function place(state: BricksState, piece: Piece): void {
  const { fall } = state;
  state.piece = piece;
  fall.spin = 'none';
  if (piece.y <= fall.lowestY) return;
  fall.lowestY = piece.y;
  fall.restTicks = 0;
  fall.resets = 0;
}

/** A step or turn of a piece that has landed starts its lock delay again, but only so often. */
export function putOffLock(state: BricksState): void {
  const { fall } = state;
  const hasLanded = fall.restTicks > 0 || isResting(state, state.piece);
  if (!hasLanded || fall.resets >= MOST_RESETS) return;
  fall.restTicks = 0;
  fall.resets++;
}

/** Lets the piece down by as many as `limit` rows, and returns how many it fell. */
export function descend(state: BricksState, limit?: number): number {
  const piece = dropped(state, state.piece, limit);
  const rows = piece.y - state.piece.y;
  if (rows > 0) place(state, piece);
  return rows;
}

/** Settles and scores the piece, and brings on the next, all at once. */
export function lock(state: BricksState, feedback: Feedback, dropRows = 0): void {
  const { piece, effects } = state;
  const cleared = settle(state, piece);
  const award = scoreLock(state, cleared.length);
  effects.landing = { at: state.ticks, piece, dropRows, cleared, score: state.score };
  effects.award = award ?? effects.award;

  if (award) feedback.play(awardSound(award));
  else feedback.play(dropRows > 0 ? SOUNDS.slam : SOUNDS.lock);
  if (cleared.length > 0) feedback.vibrate(SHAKE_MS_PER_LINE * cleared.length);

  const isOutOfSight = cellsOf(state.mode, piece).every(({ y }) => y < 0);
  if (isOutOfSight && cleared.length === 0) state.hasToppedOut = true;
  state.canHold = true;
  spawn(state, deal(state));
}

function lockByItself(state: BricksState, feedback: Feedback): void {
  lock(state, feedback);
  state.fall.lateDropUntil = state.ticks + LATE_DROP_TICKS;
}

/** Returns how many rows gravity takes on this tick. */
function rowsDue(state: BricksState): number {
  const { fall } = state;
  const interval = ticksPerRow(state);
  const rows = Math.floor(++fall.ticks / interval);
  fall.ticks = Math.max(0, fall.ticks - rows * interval);
  return rows;
}

/** A Classic piece locks when it is due to fall and cannot. */
export function tickClassic(state: BricksState, feedback: Feedback): void {
  if (rowsDue(state) > 0 && descend(state, 1) === 0) lockByItself(state, feedback);
}

export function tickModern(state: BricksState, feedback: Feedback): void {
  const { fall } = state;
  const hasFallen = descend(state, rowsDue(state)) > 0;
  if (!isResting(state, state.piece)) return;
  fall.ticks = 0;
  if (hasFallen) feedback.play(SOUNDS.touch);
  else if (++fall.restTicks >= LOCK_DELAY_TICKS) lockByItself(state, feedback);
}
