import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HANDSETS } from '../../../../common/handsets';
import { apply, playing, seeds } from '../../../../test/support/mashing';
import { seedRandom } from '../../../base/random';
import { deal } from './dealing';
import { MODES } from './modes';
import { KINDS } from './pieces';
import { stateSchema } from './state';
import { play } from '../testing/pilot';
import { arrange, bricksIn, start, wellOf } from '../testing/positions';

const FOUR_READY = 'OOOOOOOOO. '.repeat(4);
const UPRIGHT_I = { kind: 'I', x: 7, y: 0, turns: 1 };

const marathon = (change) => start({ mode: 'marathon' }, change);

function dealt(mode, seed, count) {
  const dealer = { mode, queue: [], random: seedRandom(seed) };
  return Array.from({ length: count }, () => deal(dealer));
}

describe('Classic', () => {
  test('is the default, 10 wide and 15 deep', () => {
    expect(start({}).state.well).toEqual(Array(15).fill(Array(10).fill(0)));
  });

  test('each piece is equally likely after each other', () => {
    const kinds = dealt('classic', 3, 9801);
    const pairs = kinds.slice(1).map((kind, at) => kinds[at] + kind);
    const counts = KINDS.flatMap((a) =>
      KINDS.map((b) => pairs.filter((pair) => pair === a + b).length),
    );
    const chiSquared = counts.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
    // The 99.9th percentile for 48 degrees of freedom.
    expect(chiSquared).toBeLessThan(84);
  });

  test('only lines score, there is no hold, and a blocked spawn ends it', () => {
    const { simulator, state } = start({});
    simulator.tap('hash', 'down');
    expect([state.hold, state.piece.y]).toEqual([null, 1]);
    play(simulator, 40);
    simulator.tap(...Array(15).fill('fire'));
    expect(state.lines).toBeGreaterThan(10);
    expect(simulator.report().outcome).toEqual({ result: 'over', score: 10 * state.lines });
  });
});

describe('Marathon', () => {
  test('each seven pieces are one of each', () => {
    const property = fc.property(seeds, (seed) => {
      const kinds = dealt('marathon', seed, 35);
      for (let at = 0; at < 35; at += 7) expect(new Set(kinds.slice(at, at + 7)).size).toBe(7);
    });
    fc.assert(property);
  });

  test('a soft drop scores 1 a row, and a hard drop 2', () => {
    const { simulator, state } = marathon();
    simulator.tap('down', 'down', 'down');
    expect([state.piece.y, state.score]).toEqual([3, 3]);
    simulator.tap('fire');
    expect([bricksIn(state), state.score]).toEqual([4, 3 + 2 * 15]);
  });

  test('hold swaps once for each piece', () => {
    const { simulator, state } = marathon();
    const [first, second, third] = [state.piece.kind, ...state.queue];
    simulator.tap('hash', 'hash');
    expect([state.hold, state.piece.kind]).toEqual([first, second]);
    simulator.tap('fire', 'hash');
    expect([state.hold, state.piece.kind]).toEqual([third, first]);
  });

  test('a T-spin is scored at once, unless the piece has fallen since its turn', () => {
    const well = wellOf('OOOO...... OOO...OOOO OOOO.OOOOO');
    const spun = marathon({ well, piece: { kind: 'T', x: 3, y: 17, turns: 1 } });
    spun.simulator.tap('0', 'fire');
    expect(spun.state).toMatchObject({ score: 1200, lines: 2, well: wellOf('OOOO......') });

    const fallen = marathon({
      well: wellOf('.OOOOOOOO. .OOOOOOOO.'),
      piece: { kind: 'T', x: 0, y: 15, turns: 0 },
    });
    fallen.state.fall.spin = 'full';
    fallen.simulator.tap('fire');
    expect(fallen.state.score).toBe(2);
  });

  test('bricks above the well come back down with a clear', () => {
    const { simulator, state } = marathon({
      above: wellOf('T.........', 4),
      well: wellOf(FOUR_READY),
      piece: UPRIGHT_I,
    });
    simulator.tap('fire');
    expect(state.well[3][0]).toBe(3);
  });

  test('a piece that locks wholly out of sight ends it', () => {
    const { simulator } = marathon({
      well: wellOf('OO........ '.repeat(20)),
      piece: { kind: 'O', x: 0, y: -2, turns: 0 },
    });
    simulator.tap('fire');
    expect(simulator.report().outcome).toEqual({ result: 'over', score: 0 });
  });
});

describe('Sprint', () => {
  test('is won by its 40th line', () => {
    const { simulator, state } = start({ mode: 'sprint' });
    while (state.lines < 40 && !simulator.report().outcome) play(simulator, 1);
    expect(state.lines).toBeGreaterThanOrEqual(40);
    expect(simulator.report().outcome).toEqual({ result: 'won', score: state.score });
  });

  test('ranks by time alone, and only if it is finished', () => {
    const { simulator } = start({ mode: 'sprint' });
    for (const [seconds, score, lines] of [
      [90, 9000, 39],
      [60, 10, 36],
      [30, 0, 0],
    ]) {
      simulator.start('bricks', { mode: 'sprint' }, 1);
      arrange(simulator, {
        ticks: 120 * seconds,
        score,
        lines,
        well: wellOf(FOUR_READY),
        piece: UPRIGHT_I,
      });
      while (!simulator.report().outcome) simulator.tap('fire');
    }
    const { top } = JSON.parse(simulator.files.get('bricks')).records.sprint;
    expect(top.map(({ ms }) => ms)).toEqual([60_000, 90_000]);
  });
});

describe.each(MODES)('any %s run', (mode) => {
  test('loses no brick but by whole lines, and can always be saved', () => {
    const property = fc.property(seeds, playing, (seed, inputs) => {
      const { simulator, state } = start({ mode }, {}, seed);
      play(simulator, 8, 0);
      for (const input of inputs) {
        if (!simulator.report().outcome) apply(simulator, input);
        expect((bricksIn(state) + 10 * state.lines) % 4).toBe(0);
        expect(stateSchema.safeParse(state).success).toBe(true);
      }
    });
    fc.assert(property, { numRuns: 20 });
  });

  test.each(HANDSETS)('shows nothing of its board while paused on $id', ({ id }) => {
    const [one, other] = [1, 2].map((seed) => {
      const { simulator } = start({ mode }, {}, seed);
      simulator.phone.applySettings({ handset: id });
      simulator.tap('fire', 'softLeft');
      return Buffer.from(simulator.phone.frame());
    });
    expect(one.equals(other)).toBe(true);
  });
});

test.each([
  ['a well of the wrong depth', { well: wellOf('O.........', 15) }],
  ['a full row', { well: wellOf('OOOOOOOOOO') }],
  ['a piece in the wall', { piece: { kind: 'O', x: 9, y: 0, turns: 0 } }],
  ['no next piece', { queue: [] }],
])('a save with %s is refused', (_, change) => {
  expect(stateSchema.safeParse({ ...marathon().state, ...change }).success).toBe(false);
});
