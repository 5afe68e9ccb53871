import type { Player } from '../../../kit/players';
import { squareAt } from '../../../kit/squares';
import { EMPTY, GRID_SIZE, nameOfSquare } from '../rules/grid';
import { OPPONENT_CHOICES } from '../options';
import { isOver, isThinking, stoneOf, winnerOf, YOU, type GomokuState } from '../rules/state';

const STONE_NAMES = { black: 'Black', white: 'White' };
/** There is room for two digits. The result's page has the whole number. */
const MOST_WINS_SHOWN = 99;

export function nameOf(state: GomokuState, player: Player): string {
  if (state.opponent === 'human') return STONE_NAMES[stoneOf(state, player)];
  return player === YOU ? 'You' : OPPONENT_CHOICES[state.opponent].label;
}

export function winsOf({ tally }: GomokuState, player: Player): string {
  return String(Math.min(player === YOU ? tally.won : tally.lost, MOST_WINS_SHOWN));
}

/** The player to move, or the winner. Null after a draw. */
export function leaderOf(state: GomokuState): Player | null {
  return isOver(state) ? winnerOf(state) : state.turn;
}

export function headlineOf(state: GomokuState): string {
  const winner = winnerOf(state);
  if (winner === null) return 'A draw';
  if (state.opponent === 'human') return `${nameOf(state, winner)} won`;
  return winner === YOU ? 'You won!' : 'You lost';
}

export function captionOf(state: GomokuState): string {
  if (isOver(state)) return headlineOf(state);
  if (isThinking(state)) return 'Thinking';
  if (state.hint !== null) return 'Try here';
  return state.opponent === 'human' ? `Go, ${nameOf(state, state.turn)}` : 'Your turn';
}

export function describe(state: GomokuState): string {
  const { board, cursor, lastSquare, opponent } = state;
  const square = squareAt(cursor, GRID_SIZE);
  const owner = board[square] ?? EMPTY;
  return [
    'Gomoku.',
    opponent !== 'human' && `You are ${stoneOf(state, YOU)}.`,
    lastSquare !== null && `Last stone ${nameOfSquare(lastSquare)}.`,
    `${captionOf(state)}.`,
    `Cursor on ${nameOfSquare(square)}, ${owner === EMPTY ? 'empty' : stoneOf(state, owner)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
