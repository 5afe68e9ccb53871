import type { Game } from '../../engine/kit/game';
import type { Row } from './measure';

const OWN_ROWS = import.meta.glob<() => Row[]>('../../engine/games/*/testing/bench.ts', {
  eager: true,
  import: 'benchRows',
});

/** What a game measures of itself, in the bare engine. */
export function engineRows({ id }: Game): Row[] {
  return OWN_ROWS[`../../engine/games/${id}/testing/bench.ts`]?.() ?? [];
}
