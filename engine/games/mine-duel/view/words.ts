// What the game says: on its strip of news, and aloud.
import { sentences, stated, t } from '../../../../common/language/words';
import { PLAYERS, type Player } from '../../../kit/players';
import { placeOfSquare, squareAt } from '../../../kit/squares';
import { FIELD, WINNING_SCORE } from '../rules/grid';
import { faceOf } from '../rules/sight';
import { canBomb, isPhoneToMove, minesLeft, outcomeOf, winnerOf } from '../rules/standing';
import { PHONE, seatOf, type DuelState } from '../rules/state';

/** Names go by seat and not by colour, which a mono screen lacks. */
export function nameOf({ opponent }: DuelState, player: Player): string {
  if (opponent === 'human') return t('Player {player}', { player });
  return player === PHONE ? t('rival|Phone') : t('You');
}

export function headlineOf(state: DuelState): string {
  const winner = winnerOf(state);
  if (!winner) return t('A draw');
  if (state.opponent === 'human') return t('Player {player} wins!', { player: winner });
  return winner === PHONE ? t('Phone wins') : t('You win!');
}

function turnOf(state: DuelState): string {
  if (state.opponent === 'human') return t('Player {player} to dig', { player: state.turn });
  return state.turn === PHONE ? t('The phone is digging') : t('Your turn');
}

export function newsOf(state: DuelState): string {
  if (outcomeOf(state)) return headlineOf(state);
  if (isPhoneToMove(state)) return turnOf(state);
  if (state.effect?.kind === 'mine') return t('A mine! Dig again');
  if (canBomb(state)) return t('Dig, or # for your bomb');
  const hasBegun = state.lastDigs.some((square) => square !== null);
  return hasBegun ? turnOf(state) : t('Dig for mines. First to {score}', { score: WINNING_SCORE });
}

/** It stands by itself after a colon, so that no language has to inflect it. */
function describeSquare(state: DuelState, square: number): string {
  const { x, y } = placeOfSquare(square, FIELD);
  const [row, column] = [y + 1, x + 1];
  const face = faceOf(state.cells, square);
  if (face === 'hidden') return t('row {row}, column {column}, not dug', { row, column });
  if (face === 'flag') return t('row {row}, column {column}, a mine', { row, column });
  return t('row {row}, column {column}, showing {count}', { row, column, count: face });
}

function describeLastDig(state: DuelState, player: Player): string | null {
  const dug = state.lastDigs[seatOf(player)];
  if (dug === null) return null;
  const square = describeSquare(state, dug);
  if (state.opponent === 'human') {
    return t('Player {player} last dug {square}.', { player, square });
  }
  return player === PHONE
    ? t('Phone last dug {square}.', { square })
    : t('You last dug {square}.', { square });
}

function describeScores(state: DuelState): string {
  return t('mines|{first} {firstScore}, {second} {secondScore}, {left} left.', {
    first: nameOf(state, 1),
    firstScore: state.scores[0],
    second: nameOf(state, 2),
    secondScore: state.scores[1],
    left: minesLeft(state),
  });
}

export function describe(state: DuelState): string {
  return sentences(
    stated(turnOf(state)),
    t('Cursor: {square}.', { square: describeSquare(state, squareAt(state.cursor, FIELD)) }),
    describeScores(state),
    ...PLAYERS.map((player) => describeLastDig(state, player)),
    canBomb(state) && !isPhoneToMove(state) && t('The bomb is ready.'),
  );
}
