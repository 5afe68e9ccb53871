// What the animals make of the position: their moods, and the words over the board.
import { rivalOf, type Player } from '../../../kit/players';
import { CAST, type Mood, type MoverMood } from '../rules/cast';
import { EMPTY, isOver, squaresWith, winnerOf, winningSquares } from '../rules/grid';
import { animalOf, isPhonesTurn, YOU, type CatRabbitState } from '../rules/state';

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

export function nameOf(state: CatRabbitState, player: Player): string {
  return CAST[animalOf(state, player)].name;
}

/** The player to move, or the winner. Null after a draw. */
export function speakerOf({ board, turn }: CatRabbitState): Player | null {
  return isOver(board) ? winnerOf(board) : turn;
}

export function headlineOf(state: CatRabbitState): string {
  const winner = winnerOf(state.board);
  if (winner === null) return 'A draw';
  return winner === YOU && state.opponent !== 'human' ? 'You won!' : `${nameOf(state, winner)} won`;
}

export function captionOf(state: CatRabbitState): string {
  const { board, turn, opponent } = state;
  if (isOver(board)) return headlineOf(state);
  if (opponent === 'human') return `Go, ${nameOf(state, turn)}!`;
  if (!isPhonesTurn(state)) return 'Your turn';
  const remarks = CAST[animalOf(state, turn)].remarks[moverMood(state)];
  return remarks[squaresWith(board, EMPTY).length % remarks.length] ?? '';
}
