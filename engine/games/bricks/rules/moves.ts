// What the player can do with the piece in play.
import { CUES, type Feedback } from '../../../sound/cues';
import { deal, spawn } from './dealing';
import { descend, lock, place, putOffLock } from './falling';
import { moved, type Way } from './pieces';
import { scoreDrop } from './scoring';
import { SOUNDS } from './sounds';
import type { BricksState } from './state';
import { afterTurn, spinOf } from './turning';
import { fits, isResting } from './well';

export function bump(state: BricksState, way: Way, feedback: Feedback): void {
  state.effects.bump = { at: state.ticks, way };
  feedback.play(SOUNDS.bump);
}

/** False if there is no room. */
export function step(state: BricksState, way: Way, feedback: Feedback): boolean {
  const piece = moved(state.piece, way, 0);
  if (!fits(state, piece)) return false;
  putOffLock(state);
  place(state, piece);
  feedback.play(SOUNDS.step);
  return true;
}

export function turn(state: BricksState, way: Way, feedback: Feedback): void {
  const piece = afterTurn(state, state.piece, way);
  if (!piece) return bump(state, way, feedback);
  const spin = spinOf(state, state.piece, piece);
  putOffLock(state);
  place(state, piece);
  state.fall.spin = spin;
  if (spin !== 'none') feedback.play(SOUNDS.spin);
  else feedback.play(way > 0 ? SOUNDS.turnRight : SOUNDS.turnLeft);
}

export function softDrop(state: BricksState, feedback: Feedback): void {
  if (descend(state, 1) === 0) return;
  // A whole interval follows, so that there is always time to slide a piece that was let down.
  state.fall.ticks = 0;
  scoreDrop(state, 'soft', 1);
  feedback.play(isResting(state, state.piece) ? SOUNDS.touch : SOUNDS.sink);
}

export function hardDrop(state: BricksState, feedback: Feedback): void {
  const { fall } = state;
  if (state.ticks < (fall.lateDropUntil ?? 0)) {
    // The last piece takes only one drop, so a second press is this piece's.
    fall.lateDropUntil = state.ticks;
    return;
  }
  const rows = descend(state);
  scoreDrop(state, 'hard', rows);
  lock(state, feedback, rows);
}

export function hold(state: BricksState, feedback: Feedback): void {
  if (state.mode === 'classic' || !state.canHold) return feedback.play(CUES.refuse);
  const next = state.hold ?? deal(state);
  state.hold = state.piece.kind;
  state.canHold = false;
  spawn(state, next);
  feedback.play(SOUNDS.hold);
}
