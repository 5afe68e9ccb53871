// The Super Rotation System's kicks, and the T-spins that they make possible.
import { FULL_TURN, moved, turned, type Piece, type Way } from './pieces';
import { fits, isFree, type Stack } from './well';

export const SPINS = ['none', 'mini', 'full'] as const;
export type Spin = (typeof SPINS)[number];

type Offset = readonly [across: number, down: number];

/** What a blocked right turn tries, from each pose. The left turn that undoes it tries the opposite. */
// prettier-ignore
const KICKS: Record<'I' | 'others', Offset[][]> = {
  I: [
    [[-2, 0], [1, 0], [-2, 1], [1, -2]],
    [[-1, 0], [2, 0], [-1, -2], [2, 1]],
    [[2, 0], [-1, 0], [2, -1], [-1, 2]],
    [[1, 0], [-2, 0], [1, 2], [-2, -1]],
  ],
  others: [
    [[-1, 0], [-1, -1], [0, 2], [-1, 2]],
    [[1, 0], [1, 1], [0, -2], [1, -2]],
    [[1, 0], [1, -1], [0, 2], [1, 2]],
    [[-1, 0], [-1, 1], [0, -2], [-1, -2]],
  ],
};

/** The corners of a T's box, clockwise. After n turns it points between corner n and the next. */
// prettier-ignore
const CORNERS: Offset[] = [[0, 0], [2, 0], [2, 2], [0, 2]];

/** The first place where the piece fits once it is turned, or undefined if there is none. */
export function afterTurn(stack: Stack, piece: Piece, way: Way): Piece | undefined {
  const inPlace = turned(piece, way);
  const table = KICKS[piece.kind === 'I' ? 'I' : 'others'];
  const kicks = stack.mode === 'classic' ? [] : (table[(way > 0 ? piece : inPlace).turns] ?? []);
  const kicked = kicks.map(([across, down]) => moved(inPlace, way * across, way * down));
  return [inPlace, ...kicked].find((place) => fits(stack, place));
}

/** What a turn counts as, if the piece locks without moving again. */
export function spinOf(stack: Stack, from: Piece, to: Piece): Spin {
  if (stack.mode === 'classic' || to.kind !== 'T') return 'none';
  const filled = CORNERS.map(([across, down]) => !isFree(stack, moved(to, across, down)));
  if (filled.filter(Boolean).length < 3) return 'none';
  const facesTwoCorners = filled[to.turns] && filled[(to.turns + 1) % FULL_TURN];
  const tookLastKick = Math.abs(to.x - from.x) === 1 && Math.abs(to.y - from.y) === 2;
  return facesTwoCorners || tookLastKick ? 'full' : 'mini';
}
