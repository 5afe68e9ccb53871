// How each piece takes what is going on.
import { placeOfSquare } from '../../../kit/squares';
import { BOARD, canMove, isSolved, SHAPES, type Piece } from '../rules/grid';
import { chosenPiece, type KlotskiState } from '../rules/state';

export type Mood =
  'asleep' | 'watching' | 'keen' | 'lifted' | 'squeezed' | 'cross' | 'aghast' | 'joyful';

export interface Look {
  mood: Mood;
  /** Each -1, 0 or 1. */
  gaze?: readonly [x: number, y: number];
}

function middleOf({ kind, square }: Piece) {
  const { x, y } = placeOfSquare(square, BOARD);
  return { x: x + SHAPES[kind].width / 2, y: y + SHAPES[kind].height / 2 };
}

function gazeAt(piece: Piece, other: Piece): Look['gaze'] {
  const [from, to] = [middleOf(piece), middleOf(other)];
  return [Math.sign(Math.trunc(to.x - from.x)), Math.sign(Math.trunc(to.y - from.y))];
}

/** A guard with no room to move dozes, so the ones that can move stand out. */
export function lookOf(state: KlotskiState, piece: Piece): Look {
  const isGeneral = piece.kind === 'general';
  if (isSolved(state.pieces)) return { mood: isGeneral ? 'joyful' : 'aghast' };
  const chosen = chosenPiece(state);
  const isFree = canMove(state.pieces, piece);
  if (piece === chosen) {
    if (state.bump) return { mood: 'squeezed' };
    if (state.isHeld) return { mood: 'lifted' };
    return { mood: isFree ? 'keen' : 'cross' };
  }
  if (!isFree && !isGeneral) return { mood: 'asleep' };
  return { mood: isFree ? 'watching' : 'cross', gaze: gazeAt(piece, chosen) };
}
