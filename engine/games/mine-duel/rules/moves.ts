// The two things that a player can do, whether a person or the phone.
import type { Feedback } from '../../../sound/cues';
import { ticksIn } from '../../../base/time';
import { rivalOf } from '../../../kit/players';
import { BOMB_REACH, openSquares, squaresAround } from './grid';
import { lookAt } from './gaze';
import { mineSound, SOUNDS } from './sounds';
import { isPhoneToMove } from './standing';
import { seatOf, type DuelState, type Effect } from './state';

/** The phone takes longer over the first dig of its turn than over those of a streak. */
export const FIRST_DIG_TICKS = ticksIn(900);
const NEXT_DIG_TICKS = ticksIn(650);

const MINE_SHAKE_MS = 40;
const BOMB_SHAKE_MS = 350;

/** Opens the squares, flags their mines for the player to move, and says how many it opened. */
function uncover(state: DuelState, kind: Effect['kind'], square: number, reach: number): number {
  const seat = seatOf(state.turn);
  const opened = openSquares(state.cells, squaresAround(square, reach));
  state.flags[seat].push(...opened.filter((at) => state.cells[at]?.mine));
  state.scores[seat] = state.flags[seat].length;
  state.lastDigs[seat] = square;
  state.effect = { kind, player: state.turn, square, opened, ticks: 0 };
  lookAt(state, square);

  const keepsTurn = kind === 'mine';
  if (!keepsTurn) state.turn = rivalOf(state.turn);
  const wait = keepsTurn ? NEXT_DIG_TICKS : FIRST_DIG_TICKS;
  state.phoneWait = isPhoneToMove(state) ? wait : 0;
  return opened.length;
}

export function dig(state: DuelState, square: number, feedback: Feedback): void {
  if (state.cells[square]?.mine) {
    uncover(state, 'mine', square, 0);
    feedback.play(mineSound(state.turn, state.scores[seatOf(state.turn)]));
    feedback.vibrate(MINE_SHAKE_MS);
  } else {
    const opened = uncover(state, 'miss', square, 0);
    feedback.play(opened > 1 ? SOUNDS.opening : SOUNDS.miss);
  }
}

export function dropBomb(state: DuelState, square: number, feedback: Feedback): void {
  state.bombs[seatOf(state.turn)] = false;
  uncover(state, 'bomb', square, BOMB_REACH);
  feedback.play(SOUNDS.bomb);
  feedback.vibrate(BOMB_SHAKE_MS);
}
