// What we parse ourselves gives a sound value, or an error of our own that names the cause.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseLine } from '../../cli/sim/commands';
import { PHONE_KEYS } from '../../common/keys';
import { GAMES } from '../../engine/games';
import { pixelArt } from '../../engine/gfx/sprite';
import { tune } from '../../engine/sound/tune';
import { checkDigitOf, lookUp, numberOf, numbersIn } from '../../engine/session/dial-code';
import { SOAK_TIMEOUT_MS, soakSize } from './size';

const numRuns = soakSize({ share: 500, full: 200_000 });

const textOf = (...pieces) =>
  fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...pieces, ' ', ' ', '\n', '\0', '__proto__', '-', '9') }),
  );

function fuzz(name, texts, parse, isSound) {
  test(name, { timeout: SOAK_TIMEOUT_MS }, () => {
    const property = fc.property(texts, (text) => {
      let parsed;
      try {
        parsed = parse(text);
      } catch (error) {
        return error.name === 'Error' && /^[A-Z"].*\.$/s.test(error.message);
      }
      return isSound(parsed, text);
    });
    expect(fc.check(property, { numRuns }).counterexample).toBeNull();
  });
}

fuzz('tunes', textOf('c5:80 ', 'a#', 'e', '4', ':', '120', '-:'), tune, (notes) =>
  notes.every(({ hertz, ms }) => hertz >= 0 && hertz < 8000 && ms > 0 && ms < 10_000),
);

fuzz(
  'sprites',
  textOf('#', 'o', '.', '#. ', 'o# '),
  pixelArt,
  ({ width, height }, text) => width * height === text.replaceAll(/\s/g, '').length,
);

fuzz(
  'sim commands',
  textOf('tap ', 'wait ', 'new ', 'skin ', 'png ', 'reload', ';', 'up', 'mono', '1e3', '.'),
  parseLine,
  (commands) =>
    commands.every(
      ({ key = 'up', ms = 0, seed = 0 }) => PHONE_KEYS.includes(key) && ms >= 0 && seed < 2 ** 32,
    ),
);

fuzz(
  'dial codes',
  fc.oneof(
    textOf('1010', '0', '(', ')', '١'),
    fc.stringMatching(/^[1-8]010\d{9}$/).map((start) => start + checkDigitOf(start)),
  ),
  (text) => lookUp(GAMES, numbersIn(GAMES, text)[0] ?? text),
  (call, text) =>
    call.refusal !== undefined || numberOf(call.game, call) === numbersIn(GAMES, text)[0],
);
