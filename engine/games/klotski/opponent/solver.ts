// A breadth-first search for the fewest moves that bring the general to the gate.
import {
  ALL_SQUARES,
  BOARD,
  freeSquares,
  GATE,
  reachFrom,
  SHAPES,
  type Kind,
  type Piece,
} from '../rules/grid';
import {
  firstSetOf,
  generalOf,
  mirrorOf,
  positionOf,
  secondSetOf,
  WEIGHTS,
  type Position,
} from './position';

/** In positions, about a millisecond's work. The first slices are short, as the code may be cold. */
const SLICE = { first: 100, growth: 100, most: 1800 };

export interface Slide {
  from: number;
  to: number;
}

export interface Solution {
  moves: number;
  /** How it begins. */
  first: Slide;
}

const lowestOf = (squares: number) => 31 - Math.clz32(squares & -squares);

/** The positions that have been met, in the order in which they are to be searched. */
class Frontier {
  readonly positions: Position[] = [];
  /** For each, the slide from the start with which the way to it began. */
  readonly firstSlides: (Slide | null)[] = [];
  private readonly seen = new Set<Position>();

  add(position: Position, first: Slide | null): void {
    const { seen } = this;
    const before = seen.size;
    if (seen.add(Math.min(position, mirrorOf(position))).size === before) return;
    this.positions.push(position);
    this.firstSlides.push(first);
  }

  /** Adds all that one move of the pieces with these corners leads to. */
  addSlides(index: number, kind: Kind, corners: number, free: number): void {
    const shape = SHAPES[kind];
    const weights = WEIGHTS[kind];
    for (let pieces = corners; pieces !== 0; pieces &= pieces - 1) {
      const from = lowestOf(pieces);
      for (let reach = reachFrom(shape, from, free); reach !== 0; reach &= reach - 1) {
        const to = lowestOf(reach);
        const position = (this.positions[index] ?? 0) - (weights[from] ?? 0) + (weights[to] ?? 0);
        this.add(position, this.firstSlides[index] ?? { from, to });
      }
    }
  }

  expand(index: number): void {
    const position = this.positions[index] ?? 0;
    const first = firstSetOf(position);
    const second = secondSetOf(position);
    const general = generalOf(position);
    const upright = first & ~second;
    const lying = second & ~first;
    const overhangs = (upright << BOARD.width) | (lying << 1) | (SHAPES.general.cover << general);
    const free = ALL_SQUARES & ~(first | second | overhangs);
    this.addSlides(index, 'general', 1 << general, free);
    this.addSlides(index, 'upright', upright, free);
    this.addSlides(index, 'lying', lying, free);
    this.addSlides(index, 'soldier', first & second, free);
  }
}

/**
 * Null if there is no way out, or none is needed. `sliding` is the piece that moved last, which
 * may go further at no cost.
 */
export function* solve(
  pieces: readonly Piece[],
  sliding?: Piece,
): Generator<void, Solution | null, void> {
  const frontier = new Frontier();
  const { positions, firstSlides } = frontier;
  frontier.add(positionOf(pieces), null);
  if (sliding) frontier.addSlides(0, sliding.kind, 1 << sliding.square, freeSquares(pieces));

  let slice = SLICE.first;
  let sliceEnd = slice;
  for (let index = 0, moves = 0; index < positions.length; moves++) {
    for (const end = positions.length; index < end; index++) {
      if (generalOf(positions[index] ?? 0) === GATE) {
        const first = firstSlides[index];
        return first ? { moves, first } : null;
      }
      frontier.expand(index);
      if (index < sliceEnd) continue;
      yield;
      slice = Math.min(SLICE.most, slice + SLICE.growth);
      sliceEnd += slice;
    }
  }
  return null;
}

/** The fewest moves, found in one go. */
export function parOf(pieces: readonly Piece[]): number | null {
  const search = solve(pieces);
  for (;;) {
    const step = search.next();
    if (step.done) return step.value?.moves ?? null;
  }
}
