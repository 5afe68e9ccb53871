import type { Screen } from '../../../gfx/screen';
import { DIRECTION_KEYS } from '../../../../common/keys';
import { canMove, isSolved, type Kind, type Piece } from '../rules/grid';
import { formatGrid, nameOfSquare } from '../rules/notation';
import { LEVELS } from '../rules/levels';
import { stepOf } from '../rules/moves';
import { chosenIndex, chosenPiece, type KlotskiState } from '../rules/state';

const NAMES: Record<Kind, string> = {
  general: 'general',
  upright: 'upright guard',
  lying: 'lying guard',
  soldier: 'soldier',
};

/** The keys are spelt out until this many moves have been made. */
const LESSON_MOVES = 3;
export const HINT_KEY = '#';

export const levelNameOf = ({ level }: KlotskiState) =>
  level === null ? 'Own grid' : `Level ${level}`;

export function titleOf(state: KlotskiState): string {
  const level = LEVELS[(state.level ?? 0) - 1];
  return level ? `${state.level}. ${level.name}` : levelNameOf(state);
}

/** A key and what it does now, or at the end a cheer. */
export function promptOf(
  { keyNames: { fire, pad } }: Screen,
  state: KlotskiState,
): [key: string, meaning: string] | [cheer: string] {
  if (isSolved(state.pieces)) return ['Free!'];
  if (state.hint) return [HINT_KEY, 'do it'];
  if (state.moves >= LESSON_MOVES) return [HINT_KEY, 'hint'];
  const hasJustMoved = state.lastMoved === chosenIndex(state);
  if (state.isHeld) return hasJustMoved ? [fire, 'drop'] : [pad, 'slide'];
  const isWorthTaking = !hasJustMoved && canMove(state.pieces, chosenPiece(state));
  return isWorthTaking ? [fire, 'lift'] : [pad, 'pick'];
}

const nameOf = ({ kind, square }: Piece) => `the ${NAMES[kind]} at ${nameOfSquare(square)}`;

export function describe(state: KlotskiState): string {
  const { moves, par, pieces, hint, isHeld } = state;
  const ways = DIRECTION_KEYS.filter((direction) => stepOf(state, direction));
  const room = ways.length > 0 ? `can go ${ways.join(' or ')}` : 'cannot move';
  const hinted = pieces[hint?.piece ?? -1];
  return [
    `Klotski, ${levelNameOf(state)}. Moves ${moves}, par ${par}.`,
    `${isHeld ? 'Holding' : 'Cursor on'} ${nameOf(chosenPiece(state))}, which ${room}.`,
    hint && hinted && `Hint: slide ${nameOf(hinted)} to ${nameOfSquare(hint.square)}.`,
    `Board ${formatGrid(pieces)}`,
  ]
    .filter(Boolean)
    .join(' ');
}
