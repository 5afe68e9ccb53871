// What the game says: on its strip of news, and aloud.
import { PLAYERS, type Player } from '../../../kit/players';
import { placeOfSquare, squareAt } from '../../../kit/squares';
import { FIELD, WINNING_SCORE } from '../rules/grid';
import { faceOf } from '../rules/sight';
import { canBomb, isPhoneToMove, minesLeft, outcomeOf, winnerOf } from '../rules/standing';
import { PHONE, seatOf, type DuelState } from '../rules/state';

/** Names go by seat and not by colour, which a mono screen lacks. */
export function nameOf({ opponent }: DuelState, player: Player): string {
  if (opponent === 'human') return `Player ${player}`;
  return player === PHONE ? 'Phone' : 'You';
}

export function headlineOf(state: DuelState): string {
  const winner = winnerOf(state);
  if (!winner) return 'A draw';
  if (state.opponent === 'human') return `Player ${winner} wins!`;
  return winner === PHONE ? 'Phone wins' : 'You win!';
}

function turnOf(state: DuelState): string {
  if (state.opponent === 'human') return `Player ${state.turn} to dig`;
  return state.turn === PHONE ? 'The phone is digging' : 'Your turn';
}

export function newsOf(state: DuelState): string {
  if (outcomeOf(state)) return headlineOf(state);
  if (isPhoneToMove(state)) return turnOf(state);
  if (state.effect?.kind === 'mine') return 'A mine! Dig again';
  if (canBomb(state)) return 'Dig, or # for your bomb';
  const hasBegun = state.lastDigs.some((square) => square !== null);
  return hasBegun ? turnOf(state) : `Dig for mines. First to ${WINNING_SCORE}`;
}

function describeSquare(state: DuelState, square: number): string {
  const { x, y } = placeOfSquare(square, FIELD);
  const face = faceOf(state.cells, square);
  const shows = { hidden: 'not dug', flag: 'a mine' };
  return `row ${y + 1}, column ${x + 1}, ${typeof face === 'number' ? `showing ${face}` : shows[face]}`;
}

export function describe(state: DuelState): string {
  const { scores, lastDigs, cursor } = state;
  const digs = PLAYERS.flatMap((player) => {
    const square = lastDigs[seatOf(player)];
    return square === null
      ? []
      : `${nameOf(state, player)} last dug ${describeSquare(state, square)}.`;
  });
  return [
    `${turnOf(state)}.`,
    `Cursor: ${describeSquare(state, squareAt(cursor, FIELD))}.`,
    `${nameOf(state, 1)} ${scores[0]}, ${nameOf(state, 2)} ${scores[1]}, ${minesLeft(state)} left.`,
    ...digs,
    ...(canBomb(state) && !isPhoneToMove(state) ? ['The bomb is ready.'] : []),
  ].join(' ');
}
