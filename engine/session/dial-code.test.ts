import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { optionsOf } from '../../test/support/mashing';
import { GAMES } from '../games';
import { maze } from '../games/maze';
import { checkDigitOf, numbersIn, lookUp, numberOf } from './dial-code';
import { SEED_COUNT } from './run-data';

const NOT_IN_USE = 'Number not in use';

const refusalOf = (games, digits) => String(lookUp(games, digits).refusal);
const RACE = { options: { mode: 'race', level: 'normal', round: '3' }, seed: 123_456 };

test('the check digit is that of the published example of the Damm algorithm', () => {
  expect([checkDigitOf('572'), checkDigitOf('5724')]).toEqual(['4', '0']);
});

test('no two games have the same prefix', () => {
  expect(new Set(GAMES.map(({ dial }) => dial.prefix)).size).toBe(GAMES.length);
});

describe.each(GAMES)('$id', (game) => {
  const deals = fc.record({ options: optionsOf(game), seed: fc.nat(SEED_COUNT - 1) });

  test('its options have room in a number', () => {
    const { options } = game.dial;
    for (const [name, room] of options) {
      expect(game.options[name].choices.length).toBeLessThanOrEqual(room);
    }
    expect(options.reduce((product, [, room]) => product * room, 1)).toBeLessThanOrEqual(10_000);
  });

  test('a number has 14 digits, and gives back its options and seed', () => {
    const property = fc.property(deals, (deal) => {
      const number = numberOf(game, deal);
      const carried = game.dial.options.map(([name]) => [name, deal.options[name]]);
      expect(number).toMatch(/^[1-9]\d{13}$/);
      expect(lookUp(GAMES, number)).toEqual({
        game,
        seed: deal.seed,
        options: Object.fromEntries(carried),
      });
    });
    fc.assert(property);
  });

  test('any one wrong digit, and any two neighbours swapped, is not in use', () => {
    const property = fc.property(deals, (deal) => {
      const digits = numberOf(game, deal).split('');
      const slips = digits.flatMap((digit, at) => [
        ...Array.from({ length: 10 }, (_, wrong) => digits.with(at, String(wrong))),
        digits.toSpliced(at, 2, digits[at + 1], digit),
      ]);
      for (const slip of slips.map((each) => each.join(''))) {
        if (slip !== digits.join('')) expect(refusalOf(GAMES, slip)).toBe(NOT_IN_USE);
      }
    });
    fc.assert(property, { numRuns: 10 });
  });
});

test('a new choice and a new option change no number', () => {
  const { level } = maze.options;
  const grown = {
    ...maze,
    options: {
      ...maze.options,
      level: { ...level, choices: [...level.choices, { value: 'worse' }] },
      fog: { initial: 'on', choices: [{ value: 'off' }, { value: 'on' }] },
    },
    dial: { ...maze.dial, options: [...maze.dial.options, ['fog', 2]] },
  };
  const { options } = lookUp([grown], numberOf(maze, RACE));
  expect(options).toEqual({ ...RACE.options, fog: 'off' });
});

test('a number of other rules says so', () => {
  const revised = { ...maze, dial: { ...maze.dial, rulesVersion: maze.dial.rulesVersion + 1 } };
  expect(refusalOf([revised], numberOf(maze, RACE))).toContain('outdated');
  expect(refusalOf([maze], numberOf(revised, RACE))).toContain('newer Candybar');
});

test.each([
  '1010 0281 234 560',
  ' (1010) 0281-234-560\r\n',
  '1010\u00a00281\u2013234\u2011560',
  '\u202a[1010] 0281.234.560\u202c',
  '１０１００２８１２３４５６０',
])('%j reads as its digits', (text) => {
  expect(numbersIn(GAMES, text)).toEqual(['10100281234560']);
});

test.each([
  ['Beat me! 2010 0000 000 053', ['20100000000053']],
  ['I got 204. 2010 0000 000 053 (3 tries)', ['20100000000053']],
  ['Mistyped: 2010 0000 000 054', ['20100000000054']],
  ['2010 0000 000 053 or 1010 0040 000 077', ['20100000000053', '10100040000077']],
  ['See you at 10.30', []],
  ['123', ['123']],
])('%j has the numbers %j', (text, numbers) => {
  expect(numbersIn(GAMES, text)).toEqual(numbers);
});
