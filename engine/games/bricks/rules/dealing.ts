import { randomBelow, randomItem, type Random } from '../../../base/random';
import { depthOf } from './modes';
import { KINDS, moved, newPiece, type Kind } from './pieces';
import { PREVIEWS, type BricksState } from './state';
import { dropped, fits } from './well';

/** Where there are rows above the well, a piece enters this far up, and drops into view if it can. */
const ENTRY_ROWS = 2;

type Dealer = Pick<BricksState, 'mode' | 'queue' | 'random'>;

function shuffledBag(random: Random): Kind[] {
  const bag: Kind[] = [];
  for (const kind of KINDS) bag.splice(randomBelow(random, bag.length + 1), 0, kind);
  return bag;
}

/** Takes the next piece from the queue, and leaves enough behind it to show. */
export function deal({ mode, queue, random }: Dealer): Kind {
  const shown = mode === 'classic' ? 1 : PREVIEWS;
  while (queue.length <= shown) {
    queue.push(...(mode === 'classic' ? [randomItem(random, KINDS)] : shuffledBag(random)));
  }
  const next = queue.shift();
  if (next === undefined) throw new Error('The queue is empty.');
  return next;
}

export function newFall(lowestY: number): BricksState['fall'] {
  return { ticks: 0, restTicks: 0, resets: 0, lowestY, spin: 'none' };
}

/** Puts a piece into play. If there is no room for it, the run is over. */
export function spawn(state: BricksState, kind: Kind): void {
  const rowsUp = Math.min(ENTRY_ROWS, depthOf(state.mode).hidden);
  const entering = moved(newPiece(state.mode, kind), 0, -rowsUp);
  if (!fits(state, entering)) state.hasToppedOut = true;
  state.piece = state.hasToppedOut ? entering : dropped(state, entering, rowsUp);
  state.fall = newFall(state.piece.y);
}
