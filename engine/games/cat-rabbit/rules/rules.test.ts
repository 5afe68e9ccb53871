import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HANDSETS } from '../../../../common/handsets';
import { seeds, strictSimulator } from '../../../../test/support/mashing';
import { textFaults } from '../../../../test/support/text-audit';
import { Screen } from '../../../gfx/screen';
import { ANIMALS } from './cast';
import { portrait } from '../view/portraits';
import { moodOf } from '../view/words';
import { OPPONENTS, stateSchema } from './state';
import { hasLine, legalMoves } from '../testing/oracle';
import { setUp } from '../testing/pilot';

const MOODS = ['waiting', 'thinking', 'smug', 'worried', 'delighted', 'glum'];
const NO_TALLY = { won: 0, lost: 0, draw: 0 };

function start(options, seed) {
  const simulator = strictSimulator();
  simulator.start('cat-rabbit', options, seed);
  return simulator;
}

function from(position, options = {}, change = {}) {
  const simulator = strictSimulator();
  setUp(simulator, options, position, change);
  return { simulator, state: simulator.report().state };
}

describe('a round', () => {
  test('is started by each player about half the time', () => {
    const turns = Array.from({ length: 400 }, (_, seed) => start({}, seed).report().state.turn);
    expect(Math.abs(turns.filter((turn) => turn === 1).length - 200)).toBeLessThan(30);
  });

  test('between two players follows the oracle, whatever digits are pressed', () => {
    const digits = fc.array(fc.integer({ min: 1, max: 9 }), { maxLength: 40, size: 'max' });
    const property = fc.property(seeds, digits, (seed, pressed) => {
      const simulator = start({ opponent: 'human' }, seed);
      const board = Array(9).fill(0);
      let { turn } = simulator.report().state;
      for (const digit of pressed) {
        if (legalMoves(board).includes(digit - 1)) [board[digit - 1], turn] = [turn, 3 - turn];
        simulator.tap(String(digit));
        expect(simulator.report().state).toMatchObject({ board, turn });
      }
      const endings = { won: hasLine(board, 1), lost: hasLine(board, 2), draw: !board.includes(0) };
      const result = Object.keys(endings).find((name) => endings[name]);
      expect(simulator.report().outcome?.result).toBe(result);
    });
    fc.assert(property);
  });

  test('has a cursor that wraps, and fire takes its square', () => {
    const { simulator, state } = from('000000000');
    simulator.tap('up', 'up', 'left', 'fire');
    expect(state.board.join('')).toBe('000000100');
  });

  test('refuses a piece while the phone thinks, and the phone answers on a fixed tick', () => {
    const { simulator, state } = from('100020000');
    simulator.tap('2', '9');
    simulator.wait(740);
    expect([state.board.join(''), state.turn]).toEqual(['110020000', 2]);
    simulator.wait(10);
    expect([state.board.join(''), state.turn]).toEqual(['112020000', 1]);
  });

  test('stops moving while it waits for the player', () => {
    const { simulator } = from('100020000');
    simulator.tap('2', '5');
    simulator.wait(1100);
    expect(simulator.phone.scheduler.isMoving()).toBe(false);
  });

  test("varies the phone's random moves with the seed", () => {
    const openings = Array.from({ length: 200 }, (_, seed) => {
      const simulator = start({}, seed);
      simulator.wait(1000);
      return simulator.report().state.board.indexOf(2);
    });
    expect(new Set(openings.filter((square) => square >= 0)).size).toBe(9);
  });
});

describe('after a round', () => {
  test('New game carries the tally on', () => {
    const property = fc.property(seeds, fc.constantFrom(...OPPONENTS), (seed, opponent) => {
      const simulator = start({ opponent }, seed);
      const tally = { ...NO_TALLY };
      for (let round = 0; round < 4; round++) {
        while (!simulator.report().outcome) {
          simulator.tap(String(simulator.report().state.board.indexOf(0) + 1));
          simulator.wait(1000);
        }
        tally[simulator.report().outcome.result]++;
        simulator.wait(600);
        simulator.tap('softLeft');
        expect(simulator.report().state).toMatchObject({ tally, board: Array(9).fill(0) });
      }
    });
    fc.assert(property, { numRuns: 20 });
  });

  test('the result, the line and the tally are spoken, and Exit leaves the game', () => {
    const { simulator } = from('120210000', {}, { tally: NO_TALLY });
    simulator.tap('9');
    simulator.wait(600);
    expect(simulator.report().text).toContain('You won! Line 1 5 9. Rounds 1 - 0.');
    simulator.tap('softRight');
    expect(simulator.report().stage).toBe('phone');
  });
});

test('the cover lasts four seconds, and then the animals are offered', () => {
  const simulator = strictSimulator();
  simulator.phone.openGame('cat-rabbit').showCover();
  simulator.wait(3990);
  expect(simulator.report().stage).toBe('initial');
  simulator.wait(10);
  simulator.tap('down', 'fire');
  expect(simulator.report().state).toMatchObject({ animal: 'rabbit', opponent: 'classic' });
});

describe('the animals', () => {
  test.each([
    ['100020000', 'thinking', 'waiting'],
    ['110220000', 'smug', 'worried'],
    ['100220001', 'worried', 'smug'],
    ['110222100', 'glum', 'delighted'],
  ])('at %s, yours is %s and the other %s', (position, yours, theirs) => {
    const { state } = from(position);
    expect([moodOf(state, 1), moodOf(state, 2)]).toEqual([yours, theirs]);
  });

  describe.each(HANDSETS)('on $id', ({ id }) => {
    const simulator = strictSimulator();
    simulator.phone.applySettings({ handset: id });
    const screen = new Screen(simulator.phone.screen.spec);

    test.each(ANIMALS)('the %s has a face for each mood', (animal) => {
      const faces = MOODS.map((mood) => portrait(screen, { animal, mood, facing: 'right' }, 33));
      expect(new Set(faces.map(({ pixels }) => pixels.join())).size).toBe(MOODS.length);
    });
  });
});

test('any state that the schema passes can be drawn and played on', () => {
  const board = fc.array(fc.constantFrom(0, 1, 2), { minLength: 9, maxLength: 9 });
  const change = fc.record({
    board,
    turn: fc.constantFrom(1, 2),
    opponent: fc.constantFrom(...OPPONENTS),
    turnTicks: fc.nat(),
    refusalTicks: fc.option(fc.nat()),
    lastSquare: fc.option(fc.nat(8)),
  });
  const { state: fresh } = from('000000000');
  const property = fc.property(change, fc.constantFrom(...HANDSETS), (fields, { id }) => {
    fc.pre(stateSchema.safeParse({ ...fresh, ...fields }).success);
    const { simulator } = from('000000000', {}, fields);
    simulator.phone.applySettings({ handset: id });
    expect(textFaults(simulator.phone)).toEqual([]);
    simulator.tap('fire');
    simulator.wait(3000);
    expect(stateSchema.safeParse(simulator.report().state).success).toBe(true);
    expect(simulator.phone.scheduler.isMoving()).toBe(false);
  });
  fc.assert(property);
});
