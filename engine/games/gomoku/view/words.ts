import { phrase, sentences, stated, t, type Words } from '../../../../common/language/words';
import type { Player } from '../../../kit/players';
import { squareAt } from '../../../kit/squares';
import { EMPTY, GRID_SIZE, nameOfSquare } from '../rules/grid';
import { OPPONENT_CHOICES } from '../options';
import { isOver, isThinking, stoneOf, winnerOf, YOU, type GomokuState } from '../rules/state';

const STONE_NAMES = { black: phrase('stones|Black'), white: phrase('stones|White') };
const WINS = { black: phrase('Black won'), white: phrase('White won') };
const TURNS = { black: phrase('Go, Black'), white: phrase('Go, White') };
const SHORT_WINS = { black: phrase('short|Black won'), white: phrase('short|White won') };
const SHORT_TURNS = { black: phrase('short|Go, Black'), white: phrase('short|Go, White') };
const SIDES = { black: phrase('You are black.'), white: phrase('You are white.') };
/** There is room for two digits. The result's page has the whole number. */
const MOST_WINS_SHOWN = 99;

export function nameOf(state: GomokuState, player: Player): Words {
  if (state.opponent === 'human') return STONE_NAMES[stoneOf(state, player)];
  return player === YOU ? t('You') : OPPONENT_CHOICES[state.opponent].label;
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
  if (winner === null) return t('A draw');
  if (state.opponent === 'human') return String(WINS[stoneOf(state, winner)]);
  return winner === YOU ? t('short|You won!') : t('short|You lost');
}

export function captionOf(state: GomokuState): Words {
  if (isOver(state)) return headlineOf(state);
  if (isThinking(state)) return t('gomoku|Thinking');
  if (state.hint !== null) return t('gomoku|Try here');
  return state.opponent === 'human' ? TURNS[stoneOf(state, state.turn)] : t('Your turn');
}

/** For mono's panel, which has no room for a sentence about a colour in every language. */
export function shortCaptionOf(state: GomokuState): Words {
  const leader = leaderOf(state);
  const namesColour = state.opponent === 'human' && !isThinking(state) && state.hint === null;
  if (leader === null || !namesColour) return captionOf(state);
  return (isOver(state) ? SHORT_WINS : SHORT_TURNS)[stoneOf(state, leader)];
}

function describeCursor(state: GomokuState): string {
  const square = squareAt(state.cursor, GRID_SIZE);
  const owner = state.board[square] ?? EMPTY;
  return t('Cursor on {square}, {stone, select, black {black} white {white} other {empty}}.', {
    square: nameOfSquare(square),
    stone: owner === EMPTY ? 'none' : stoneOf(state, owner),
  });
}

export function describe(state: GomokuState): string {
  const { lastSquare, opponent } = state;
  return sentences(
    stated(t('Gomoku')),
    opponent !== 'human' && SIDES[stoneOf(state, YOU)],
    lastSquare !== null && t('Last stone {square}.', { square: nameOfSquare(lastSquare) }),
    stated(captionOf(state)),
    describeCursor(state),
  );
}
