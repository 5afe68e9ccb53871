// What the animals make of the position: their moods, and the words over the board.
import { phrase, t, type Words } from '../../../../common/language/words';
import { rivalOf, type Player } from '../../../kit/players';
import type { Mood, MoverMood } from '../rules/cast';
import { EMPTY, isOver, squaresWith, winnerOf, winningSquares } from '../rules/grid';
import { animalOf, isPhonesTurn, YOU, type CatRabbitState } from '../rules/state';
import { CALLS, REMARKS, WINS } from './script';

export const TITLE = phrase('Cat vs Rabbit');

const ONLOOKER_MOODS: Record<MoverMood, Mood> = {
  thinking: 'waiting',
  smug: 'worried',
  worried: 'smug',
};

function moverMood({ board, turn }: CatRabbitState): MoverMood {
  if (winningSquares(board, turn).length > 0) return 'smug';
  return winningSquares(board, rivalOf(turn)).length > 0 ? 'worried' : 'thinking';
}

export function moodOf(state: CatRabbitState, player: Player): Mood {
  const winner = winnerOf(state.board);
  if (winner !== null) return winner === player ? 'delighted' : 'glum';
  // After a draw, each is sure that it held the other off.
  if (isOver(state.board)) return 'smug';
  return player === state.turn ? moverMood(state) : ONLOOKER_MOODS[moverMood(state)];
}

/** The player to move, or the winner. Null after a draw. */
export function speakerOf({ board, turn }: CatRabbitState): Player | null {
  return isOver(board) ? winnerOf(board) : turn;
}

export function headlineOf(state: CatRabbitState, wins = WINS): string {
  const winner = winnerOf(state.board);
  if (winner === null) return t('A draw');
  if (winner === YOU && state.opponent !== 'human') return t('short|You won!');
  return String(wins[animalOf(state, winner)]);
}

export function captionOf(state: CatRabbitState, wins = WINS): Words {
  const { board, turn, opponent } = state;
  if (isOver(board)) return headlineOf(state, wins);
  if (opponent === 'human') return CALLS[animalOf(state, turn)];
  if (!isPhonesTurn(state)) return t('Your turn');
  const remarks = REMARKS[animalOf(state, turn)][moverMood(state)];
  return remarks[squaresWith(board, EMPTY).length % remarks.length] ?? '';
}
