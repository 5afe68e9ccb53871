// A layout in letters: rows from the top, joined by slashes. Only a script can give one of its own,
// so the errors are in English.
import { placeOfSquare } from '../../../kit/squares';
import {
  BOARD,
  coverOf,
  freeSquares,
  has,
  KINDS,
  listOf,
  pieceAt,
  placesFor,
  SHAPES,
  SQUARES,
  type Kind,
  type Piece,
} from './grid';

const LETTERS: Record<Kind, string> = { general: 'C', upright: 'V', lying: 'H', soldier: 's' };
const FREE = '.';

function nameOfSquare(square: number): string {
  const { x, y } = placeOfSquare(square, BOARD);
  return `row ${y + 1}, column ${x + 1}`;
}

function lettersOf(grid: string): string {
  const rows = grid.split('/');
  if (rows.length !== BOARD.height) {
    throw new Error(`A grid has ${BOARD.height} rows joined by "/", and this has ${rows.length}.`);
  }
  const odd = rows.findIndex((row) => row.length !== BOARD.width);
  if (odd >= 0) throw new Error(`Row ${odd + 1} does not have ${BOARD.width} squares.`);
  return rows.join('');
}

/** Throws a message for the user if the grid is malformed. */
export function parseGrid(grid: string): Piece[] {
  const letters = lettersOf(grid);
  const pieces: Piece[] = [];
  for (const square of SQUARES) {
    const letter = letters.charAt(square);
    if (letter === FREE || pieceAt(pieces, square) >= 0) continue;
    const kind = KINDS.find((candidate) => LETTERS[candidate] === letter);
    const named = `The "${letter}" at ${nameOfSquare(square)}`;
    if (!kind) throw new Error(`${named} is none of C, V, H, s and a dot.`);

    const piece = { kind, square };
    const isWhole =
      has(placesFor(SHAPES[kind], freeSquares(pieces)), square) &&
      listOf(coverOf(piece)).every((covered) => letters[covered] === letter);
    const { width, height } = SHAPES[kind];
    if (!isWhole)
      throw new Error(`${named} is not part of a whole piece, ${width} wide and ${height} high.`);
    pieces.push(piece);
  }
  const generals = pieces.filter(({ kind }) => kind === 'general').length;
  if (generals !== 1) throw new Error(`A grid has one general, C, and this has ${generals}.`);
  return pieces;
}

export function formatGrid(pieces: readonly Piece[], letters = LETTERS): string {
  return SQUARES.map((square) => {
    const piece = pieces[pieceAt(pieces, square)];
    const rowBreak = square > 0 && square % BOARD.width === 0 ? '/' : '';
    return rowBreak + (piece ? letters[piece.kind] : FREE);
  }).join('');
}
