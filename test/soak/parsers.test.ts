// What reads outside text. Each input is made from a model, and must give that model back; with a
// mistake in it, it must be refused in words that name the mistake.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseSimArguments } from '../../cli/sim/arguments';
import { parseLine } from '../../cli/sim/commands';
import { HANDSETS } from '../../common/handsets';
import { PHONE_KEYS } from '../../common/keys';
import { measureSvg } from '../../common/skins/svg';
import { GAMES } from '../../engine/games';
import { lookUp, numberOf, numbersIn } from '../../engine/session/dial-code';
import { SOAK_TIMEOUT_MS, soakSize } from './size';

const numRuns = soakSize({ share: 500, full: 200_000 });
const DAY_MS = 86_400_000;

function fuzz(name, models, check) {
  test(name, { timeout: SOAK_TIMEOUT_MS }, () => {
    fc.assert(fc.property(models, check), { numRuns });
  });
}

const textOf = (pieces, minLength = 0) =>
  fc.string({ unit: fc.constantFrom(...pieces), minLength });

const handsets = fc.constantFrom(...HANDSETS.map(({ id }) => id));
const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const badNumbers = fc.constantFrom('-1', '1e3', '0x10', '7x', 'x7', '1,5', '١', '4294967296');
const unknownNames = fc.oneof(
  fc.stringMatching(/^zz\w*$/),
  fc.constantFrom('__proto__', 'constructor', 'toString'),
);

/** Any choice for each of the named options. */
function optionsOf(game, names) {
  const valuesOf = (name) =>
    fc.constantFrom(...game.options[name].choices.map(({ value }) => value));
  return fc.record(Object.fromEntries(names.map((name) => [name, valuesOf(name)])));
}

describe('a line for sim', () => {
  const verb = (...verbs) => fc.constantFrom(...verbs);
  const commands = fc.oneof(
    fc.record({ verb: verb('tap', 'down', 'up'), key: fc.constantFrom(...PHONE_KEYS) }),
    fc.record({ verb: verb('wait'), ms: fc.nat(8 * DAY_MS).map((eighths) => eighths / 8) }),
    fc.record({ verb: verb('skin'), id: handsets }),
    fc.record({ verb: verb('new'), seed: seeds }),
    fc.record({ verb: verb('png'), file: fc.stringMatching(/^[\w/é"]([^;]*[\w.])?$/) }),
    fc.record({ verb: verb('reload') }),
  );
  const mistakes = fc.oneof(
    fc.tuple(verb('tap', 'down', 'up', 'skin', 'reload', ''), unknownNames),
    fc.tuple(verb('wait', 'new'), badNumbers),
    fc.tuple(verb('wait'), fc.integer({ min: DAY_MS + 1 })),
  );
  const lines = fc.record({
    model: fc.array(commands),
    gap: textOf(' \t', 1),
    between: fc.constantFrom(';', '; ', ' ;\t', ';;'),
  });
  const written = ({ model, gap, between }) =>
    model.map((command) => Object.values(command).join(gap)).join(between);

  fuzz('gives its commands, however it is spaced', lines, (line) => {
    expect(parseLine(written(line))).toEqual(line.model);
  });

  fuzz('is refused for one mistake', fc.tuple(lines, mistakes, lines), ([before, bad, after]) => {
    const line = [written(before), bad.join(' '), written(after)].join(';');
    expect(() => parseLine(line)).toThrow(`"${bad[1]}"`);
  });
});

describe('the arguments of sim', () => {
  const setups = fc.constantFrom(...GAMES).chain((game) =>
    fc.record({
      id: fc.constant(game.id),
      options: fc.subarray(Object.keys(game.options)).chain((names) => optionsOf(game, names)),
      seed: seeds,
      handset: handsets,
    }),
  );
  const mistakes = fc.oneof(
    badNumbers.map((bad) => [`--seed=${bad}`, bad]),
    unknownNames.map((bad) => [`--skin=${bad}`, bad]),
    unknownNames.map((bad) => [`--set=${bad}=1`, bad]),
    unknownNames.map((bad) => [`--${bad}`, bad]),
  );
  const written = ({ id, options, seed, handset }) => [
    `--seed=${seed}`,
    id,
    ...Object.entries(options).flatMap((setting) => ['--set', setting.join('=')]),
    `--skin=${handset}`,
  ];

  fuzz('give their game, options, seed and handset', setups, (setup) => {
    const { game, ...rest } = parseSimArguments(written(setup));
    expect({ id: game.id, ...rest }).toEqual(setup);
  });

  fuzz('are refused for one mistake', fc.tuple(setups, mistakes), ([setup, [argument, bad]]) => {
    expect(() => parseSimArguments([...written(setup), argument])).toThrow(bad);
  });
});

describe('a dial code', () => {
  const deals = fc.constantFrom(...GAMES).chain((game) =>
    fc.record({
      id: fc.constant(game.id),
      options: optionsOf(
        game,
        game.dial.options.map(([name]) => name),
      ),
      seed: fc.nat(999_982),
    }),
  );
  const digitsOf = (deal) =>
    numberOf(
      GAMES.find(({ id }) => id === deal.id),
      deal,
    ).split('');
  const gaps = fc.array(textOf(' -–.()\n\u00A0\u200B'), { minLength: 14, maxLength: 14 });
  const words = textOf(['Try ', 'this', '!', ':', '\n', '\0', '🐍', '١']);
  const messages = fc.tuple(deals, gaps, words, words);
  const slips = fc.tuple(deals, fc.nat(13), fc.integer({ min: 1, max: 9 }));

  fuzz('is found in a message, and gives its run', messages, ([deal, spacing, before, after]) => {
    const spaced = digitsOf(deal).map((digit, at) => digit + spacing[at]);
    const calls = numbersIn(GAMES, before + spaced.join('') + after).map((digits) => {
      const { game, ...rest } = lookUp(GAMES, digits);
      return { id: game?.id, ...rest };
    });
    expect(calls).toEqual([deal]);
  });

  fuzz('is refused for one wrong digit', slips, ([deal, at, by]) => {
    const digits = digitsOf(deal);
    const wrong = digits.with(at, (Number(digits[at]) + by) % 10).join('');
    expect(String(lookUp(GAMES, wrong).refusal)).toBe('Number not in use');
  });
});

describe('a skin’s SVG', () => {
  const sides = fc.integer({ min: 1, max: 40_000 }).map((quarters) => quarters / 4);
  const pictures = fc.record({
    size: fc.record({ width: sides, height: sides }),
    sizing: fc.constantFrom(
      'viewBox="0 0 W H"',
      "viewBox=' -5,7, W,H ' width='100%'",
      'width="Wpx" height="H"',
    ),
    prolog: fc.constantFrom('', '<?xml version="1.0"?>\r\n', '<!DOCTYPE svg><!-- mine -->'),
    content: textOf([
      '<g id="a"><path d="M0 0"/></g>',
      '<use href="#a"/>',
      '<image href="data:image/png;base64,"/>',
      '<svg viewBox="0 0 1 1"/>',
      '<title>R&amp;D é</title>',
      '<![CDATA[<image href="b.png"/>]]>',
    ]),
  });
  const written = ({ size, sizing, prolog, content }) => {
    const sized = sizing.replace('W', size.width).replace('H', size.height);
    return `${prolog}<svg xmlns="http://www.w3.org/2000/svg" ${sized}>${content}</svg>`;
  };

  fuzz('gives its size', pictures, (picture) => {
    expect(measureSvg(written(picture))).toEqual(picture.size);
  });

  fuzz('is refused if it is cut short', fc.tuple(pictures, fc.nat()), ([picture, at]) => {
    const text = written(picture);
    expect(() => measureSvg(text.slice(0, at % text.length))).toThrow('is not a whole SVG');
  });

  fuzz(
    'is refused if it draws another file',
    fc.tuple(pictures, unknownNames),
    ([picture, file]) => {
      const content = `${picture.content}<g><image href="${file}"/></g>`;
      expect(() => measureSvg(written({ ...picture, content }))).toThrow(`refers to "${file}"`);
    },
  );
});
