// Who is ahead, whose move it is, and what they may do.
import type { Outcome } from '../../../kit/game';
import { PLAYERS, rivalOf, type Player } from '../../../kit/players';
import { MINES, WINNING_SCORE } from './grid';
import { PHONE, seatOf, type DuelState } from './state';

export function minesLeft({ scores }: DuelState): number {
  return MINES - scores[0] - scores[1];
}

export function winnerOf({ scores }: DuelState): Player | undefined {
  return PLAYERS.find((player) => scores[seatOf(player)] >= WINNING_SCORE);
}

/** As player 1 sees it. */
export function outcomeOf(state: DuelState): Outcome | null {
  const [score] = state.scores;
  const winner = winnerOf(state);
  if (winner) return { result: winner === 1 ? 'won' : 'lost', score };
  return minesLeft(state) === 0 ? { result: 'draw', score } : null;
}

/** Whose flag flies: the player to move, and then the winner. */
export function flagBearerOf(state: DuelState): Player {
  return winnerOf(state) ?? state.turn;
}

export function isPhoneToMove(state: DuelState): boolean {
  return state.opponent !== 'human' && state.turn === PHONE && outcomeOf(state) === null;
}

export function canBomb({ bombs, scores, turn }: DuelState): boolean {
  return bombs[seatOf(turn)] && scores[seatOf(turn)] < scores[seatOf(rivalOf(turn))];
}
