import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { click as clickAt, placeOfIndex } from '../../../../test/support/clicking';
import { DIRECTION_KEYS } from '../../../../common/keys';
import { started } from '../../../../test/support/mashing';
import { klotski } from '..';
import { SQUARES } from './grid';
import { takeKey } from './controls';
import { formatGrid } from './notation';
import { LEVELS } from './levels';
import { rules } from '.';
import { chosenIndex, stateSchema } from './state';
import { distancesFrom } from '../testing/oracle';
import { askForHint, followHints, stateOf } from '../testing/pilot';
import { FIRST_LEVEL_KEYS } from '../testing/scenes';
import { lookOf } from '../view/moods';

const CLASSIC = 'VCCV/VCCV/VHHV/VssV/s..s';
/** The soldier at the bottom right has a corner to go round. */
const CORNER = 'VCCV/VCCV/VHHV/Vs.V/ss.s';

const playing = (layout, handset?) => started(klotski, { layout }, 1, handset);
const gridOf = (simulator) => formatGrid(stateOf(simulator).pieces);
const savedBy = (simulator) => JSON.parse(simulator.files.get('klotski'));

/** Clicks on the LCD, wherever the view has put these squares. */
function click(simulator, ...squares) {
  for (const square of squares) {
    simulator.wait(500);
    clickAt(simulator, placeOfIndex(simulator, square));
  }
}

function drag(simulator, from, ...squares) {
  const { phone } = simulator;
  phone.point({ kind: 'press', ...placeOfIndex(simulator, from) });
  for (const square of squares) phone.point({ kind: 'move', ...placeOfIndex(simulator, square) });
  phone.point({ kind: 'lift' });
}

describe('dragging', () => {
  const OPEN = 'VCCV/VCCV/VHHV/V..V/s..s';

  test.each([
    ['round a corner', [17, 13], 'VCCV/VCCV/VHHV/Vs.V/...s'],
    ['in one sweep', [14], 'VCCV/VCCV/VHHV/V.sV/...s'],
    ['as far as there is room', [19], 'VCCV/VCCV/VHHV/V..V/..ss'],
  ])('takes a piece %s, as one move that call takes back', (_, squares, grid) => {
    const simulator = playing(OPEN);
    drag(simulator, 16, ...squares);
    expect(gridOf(simulator)).toBe(grid);
    expect(stateOf(simulator)).toMatchObject({ moves: 1, isHeld: false, grip: null });
    simulator.tap('call');
    expect([gridOf(simulator), stateOf(simulator).moves]).toEqual([OPEN, 0]);
  });

  test('a large piece is held by the part that was pressed', () => {
    const simulator = playing(OPEN);
    drag(simulator, 10, 14);
    expect(gridOf(simulator)).toBe('VCCV/VCCV/V..V/VHHV/s..s');
  });

  test('against a wall it moves nothing, though a click would', () => {
    const tight = 'VCCV/VCCV/VHHV/VssV/s.s.';
    const simulator = playing(tight);
    drag(simulator, 16, 12);
    expect(gridOf(simulator)).toBe(tight);
  });

  test('past the edge of the LCD it goes on to the last square', () => {
    const simulator = playing(OPEN);
    simulator.phone.point({ kind: 'press', ...placeOfIndex(simulator, 10) });
    simulator.phone.point({ kind: 'move', x: placeOfIndex(simulator, 10).x, y: 1.5 });
    expect(gridOf(simulator)).toBe('VCCV/VCCV/V..V/V..V/sHHs');
  });
});

describe('keys', () => {
  test('a slide round a corner is one move, even if the piece is put down on the way', () => {
    const simulator = playing(CORNER);
    simulator.tap('fire', 'left', 'fire', 'fire', 'up');
    expect([gridOf(simulator), stateOf(simulator).moves]).toEqual(['VCCV/VCCV/VHHV/VssV/ss..', 1]);
  });

  test('it is a new move once another piece has slid, and call takes back one whole move', () => {
    const simulator = playing(CORNER);
    simulator.tap('fire', 'left', 'up', 'fire', 'right', 'fire', 'down');
    expect([gridOf(simulator), stateOf(simulator).moves]).toEqual(['VCCV/VCCV/VHH./VssV/ss.V', 2]);
    simulator.tap('call');
    expect([gridOf(simulator), stateOf(simulator).moves]).toEqual(['VCCV/VCCV/VHHV/VssV/ss..', 1]);
    simulator.tap('call');
    expect([gridOf(simulator), stateOf(simulator).moves]).toEqual([CORNER, 0]);
  });

  test('a blocked slide costs nothing, and does not wrap round the edge', () => {
    const simulator = playing('VCCV/VCCV/VHHV/VssV/.s.s');
    simulator.tap('fire', 'right', 'down', 'up');
    expect(stateOf(simulator)).toMatchObject({ moves: 0, isHeld: true, bump: { axis: 'y' } });
  });

  test('a piece with no room is not picked up, and star finds one that has', () => {
    const simulator = playing(CLASSIC);
    simulator.tap('down', 'fire');
    expect(simulator.report().text).toContain(
      'Cursor on the upright guard at row 1, column 4, which cannot move',
    );
    simulator.tap('star');
    expect(simulator.report().text).toContain(
      'Holding the soldier at row 4, column 2, which can go down',
    );
  });

  test.each(LEVELS.map((_, index) => String(index + 1)))(
    'the arrows reach every piece of level %s',
    (layout) => {
      const state = rules.start({ layout });
      const places = new Set([JSON.stringify(state.cursor)]);
      const reached = new Set();
      for (const place of places) {
        for (const key of DIRECTION_KEYS) {
          state.cursor = JSON.parse(place);
          takeKey(state, { key, action: 'press' }, { play() {} });
          places.add(JSON.stringify(state.cursor));
          reached.add(chosenIndex(state));
        }
      }
      expect(reached.size).toBe(state.pieces.length);
    },
  );
});

describe('the mouse', () => {
  test.each(['mono', 'ingot', 'ruby'])('wins alone on %s', (handset) => {
    const simulator = playing('1', handset);
    click(simulator, 17, 18, 19, 10);
    expect(simulator.report().outcome).toEqual({ result: 'won', score: 3 });
  });

  test('picks up a piece with a choice, and slides it to a free square in one move', () => {
    const simulator = playing(CORNER);
    click(simulator, 19);
    expect(stateOf(simulator)).toMatchObject({ moves: 0, isHeld: true });
    click(simulator, 14);
    expect(stateOf(simulator)).toMatchObject({
      moves: 1,
      isHeld: false,
      glide: { route: [19, 18, 14] },
    });
    simulator.tap('call');
    expect(gridOf(simulator)).toBe(CORNER);
  });

  test('moves nothing by a click on a free square with empty hands', () => {
    const simulator = playing(CORNER);
    click(simulator, 18);
    expect(gridOf(simulator)).toBe(CORNER);
  });
});

describe('hints', () => {
  test.each([
    ['7', 22],
    ['12', 39],
    [CLASSIC, 81],
  ])('finish %s at its par of %i, as practice', (layout, par) => {
    const simulator = playing(layout);
    followHints(simulator);
    expect(stateOf(simulator).moves).toBe(par);
    expect(simulator.report().text).toContain('Practice run');
    expect(savedBy(simulator).records).toEqual({});
  });

  test('lie on a shortest path from any position, also in the middle of a slide', () => {
    const distances = distancesFrom(LEVELS[6].grid);
    const wandering = fc.array(fc.constantFrom('star', ...DIRECTION_KEYS), {
      maxLength: 80,
      size: 'max',
    });
    const property = fc.property(wandering, (keys) => {
      const simulator = playing('7');
      simulator.tap(...keys);
      const before = stateOf(simulator);
      // Wherever the last piece can still slide to costs nothing more.
      const free = SQUARES.map((square) => {
        const trial = structuredClone(before);
        const piece = trial.pieces[trial.lastMoved];
        if (!piece) return trial;
        trial.hint = { piece: trial.lastMoved, square };
        takeKey(trial, { key: 'hash', action: 'press' }, { play() {}, vibrate() {} });
        return trial;
      });
      const fewest = Math.min(...free.map(({ pieces }) => distances.get(formatGrid(pieces))));
      followHints(simulator, 1);
      const made = stateOf(simulator).moves - before.moves;
      expect(gridOf(simulator)).not.toBe(formatGrid(before.pieces));
      expect(made + distances.get(gridOf(simulator))).toBe(fewest);
    });
    fc.assert(property, { numRuns: 40 });
  });

  test('pick up their piece, say where it goes, and last until it is there', () => {
    const simulator = playing('1');
    askForHint(simulator);
    expect(simulator.report().text).toContain(
      'Hint: slide the soldier at row 5, column 2 to row 5, column 1.',
    );
    simulator.tap('left');
    expect(stateOf(simulator)).toMatchObject({ hint: null, moves: 1 });
  });

  test('are for the new position if a piece slid while one was being worked out', () => {
    const simulator = playing('1');
    simulator.tap('left', 'fire', 'hash');
    simulator.phone.scheduler.checkpoint();
    simulator.tap('left');
    askForHint(simulator);
    expect(simulator.report().text).toContain('Hint: slide the soldier at row 5, column 3');
  });
});

describe('records', () => {
  test('the result shows the stars, and the list of levels the best so far', () => {
    const simulator = playing('1');
    simulator.tap(...FIRST_LEVEL_KEYS);
    expect(simulator.report().text).toContain('Out with 3 stars! Stars ★★★. Moves 3. Par 3.');
    simulator.start('klotski', { layout: '1' }, 1);
    click(simulator, 8, 12, 17, 18, 19, 10);
    expect(simulator.report().outcome).toEqual({ result: 'won', score: 2 });
    simulator.wait(2000);
    simulator.tap('softRight', 'down', 'fire', 'up');
    expect(simulator.report().text).toContain('1. Stand Aside: Par 3. Record: ★★★ in 3.');
  });

  test('a grid of one’s own survives a reload, has no number and sets no record', () => {
    const simulator = playing(LEVELS[0].grid);
    click(simulator, 17);
    simulator.reload();
    click(simulator, 18, 19, 10);
    expect(simulator.report().outcome).toEqual({ result: 'won', score: 3 });
    expect(simulator.report().text).not.toContain('Number');
    expect(savedBy(simulator)).toMatchObject({ records: {}, beaten: [], options: { layout: '1' } });
  });
});

test('faces follow the play', () => {
  const simulator = playing(CLASSIC);
  const moods = () => {
    const state = stateOf(simulator);
    return state.pieces.map((piece) => lookOf(state, piece).mood);
  };
  expect(new Set(moods())).toEqual(new Set(['asleep', 'cross', 'watching', 'keen']));
  simulator.tap('fire');
  expect(moods().at(-1)).toBe('lifted');
  simulator.tap('right');
  expect(moods().at(-1)).toBe('squeezed');
});

test.each([
  ['pieces that overlap', (state) => (state.pieces[0].square = 1)],
  ['a piece over the edge', (state) => (state.pieces[0].square = 17)],
  ['no general', (state) => (state.pieces[1].kind = 'soldier')],
  ['a cursor on a free square', (state) => (state.cursor.x = 1)],
])('a save with %s is refused', (_, spoil) => {
  const state = stateOf(playing(CLASSIC));
  spoil(state);
  expect(stateSchema.safeParse(state).success).toBe(false);
});
