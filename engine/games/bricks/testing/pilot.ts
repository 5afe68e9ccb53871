// Plays Bricks through the keys, for the tests and the scenes.
import type { PhoneKey } from '../../../../common/keys';
import type { Simulator } from '../../../simulator';
import { COLUMNS } from '../rules/modes';
import { FULL_TURN, moved, type Piece } from '../rules/pieces';
import type { BricksState } from '../rules/state';
import { afterTurn } from '../rules/turning';
import { dropped, EMPTY, fits, settle } from '../rules/well';
import { stateOf } from './positions';

const HOLE_COST = 8;

/** Lower is better: few covered gaps, and a low, even top. */
function costOf({ mode, above, well }: BricksState, piece: Piece): number {
  const stack = { mode, above: above.map((row) => [...row]), well: well.map((row) => [...row]) };
  settle(stack, piece);
  const rows = [...stack.above, ...stack.well];
  let cost = 0;
  let lastHeight: number | undefined;
  for (let x = 0; x < COLUMNS; x++) {
    const column = rows.map((row) => row[x] !== EMPTY);
    const height = column.includes(true) ? rows.length - column.indexOf(true) : 0;
    const holes = height - column.filter(Boolean).length;
    cost += HOLE_COST * holes + height ** 2 / 8 + Math.abs(height - (lastHeight ?? height));
    lastHeight = height;
  }
  return cost;
}

/** The keys that bring the piece over the best place for it. */
function bestKeys(state: BricksState): PhoneKey[] {
  const plans: { keys: PhoneKey[]; cost: number }[] = [];
  let pose: Piece | undefined = state.piece;
  for (let turns = 0; pose && turns < FULL_TURN; turns++, pose = afterTurn(state, pose, 1)) {
    for (const way of [-1, 1]) {
      const keys = Array<PhoneKey>(turns).fill('up');
      for (let piece = pose; fits(state, piece); piece = moved(piece, way, 0)) {
        plans.push({ keys: [...keys], cost: costOf(state, dropped(state, piece)) });
        keys.push(way < 0 ? 'left' : 'right');
      }
    }
  }
  return plans.toSorted((a, b) => a.cost - b.cost)[0]?.keys ?? [];
}

/** Drops so many pieces, or as many as the run lasts for, with a wait before each. */
export function play(simulator: Simulator, pieces: number, waitMs = 300): void {
  for (let piece = 0; piece < pieces && !simulator.report().outcome; piece++) {
    simulator.wait(waitMs);
    simulator.tap(...bestKeys(stateOf(simulator)), 'fire');
  }
}
