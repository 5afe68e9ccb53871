// What reads a JAR and a JAD. Each is made from a model, and must give that model back; damaged, it
// must open or be refused in words.
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { openSuite } from '../../engine/java/suite';
import { SOAK_TIMEOUT_MS, soakSize } from './size';

const numRuns = soakSize({ share: 300, full: 100_000 });
const REFUSAL = /^(This|The|A file|Unpacked).* (JAR|JAD|zip|package|app)\b.*\.$/s;

function fuzz(name, models, check) {
  test(name, { timeout: SOAK_TIMEOUT_MS }, () => {
    fc.assert(fc.property(models, check), { numRuns });
  });
}

const MIDLET = ['MIDlet-1', 'Game, , a.Main'];
const values = fc
  .string({ unit: fc.constantFrom('a', ' ', ':', ',', '\t', 'é', 'Ж', '贪', '🐍'), maxLength: 60 })
  .map((value) => value.trim());
const names = fc.oneof(fc.stringMatching(/^x[\w-]*$/), fc.constantFrom('__proto__', 'toString'));
const attributes = fc.uniqueArray(fc.tuple(names, values), { selector: ([name]) => name });
const styles = fc.record({
  start: fc.constantFrom('', '\uFEFF', '\r\n'),
  colon: fc.constantFrom(': ', ':', ' :\t'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r', '\r\r\n', '\n\n'),
  width: fc.integer({ min: 1, max: 72 }),
  isLastLineEnded: fc.boolean(),
});

/** Wraps by bytes, as the tools of the time did. */
function written(pairs, { start, colon, lineEnd, width, isLastLineEnded }) {
  const lines = pairs.map((pair) => {
    const bytes = Buffer.from(pair.join(colon)).toString('latin1');
    return bytes.match(new RegExp(`.{1,${width}}`, 'gs')).join(`${lineEnd} `);
  });
  const text = lines.join(lineEnd) + (isLastLineEnded ? lineEnd : '');
  return Buffer.concat([Buffer.from(start), Buffer.from(text, 'latin1')]);
}

const jarOf = (manifest, files = {}, level = 6) =>
  zipSync(
    { 'META-INF/MANIFEST.MF': manifest, 'a/Main.class': strToU8('class'), ...files },
    { level, mtime: '2004-06-01' },
  );

const expectProperties = (suite, pairs) =>
  expect(pairs.map(([name]) => [name, suite.property(name)])).toEqual(pairs);

/** Opens it and reads every file, unless it is refused in words. */
function expectOpenedOrRefused(jar, jad?) {
  let suite;
  try {
    suite = openSuite(jar, jad);
  } catch (error) {
    return expect([error.name, error.message]).toEqual(['Error', expect.stringMatching(REFUSAL)]);
  }
  for (const path of suite.paths) suite.entry(path);
  expect(suite.midlets.length).toBeGreaterThan(0);
}

describe('a manifest and a JAD', () => {
  const texts = fc.tuple(attributes, styles);

  fuzz('a manifest gives its attributes, however it is written', texts, ([pairs, style]) => {
    expectProperties(openSuite(jarOf(written([...pairs, MIDLET], style))), pairs);
  });

  fuzz(
    'a JAD adds to it, and overrules it',
    fc.tuple(texts, texts),
    ([[own, style], [given, jadStyle]]) => {
      const suite = openSuite(jarOf(written(own, style)), written([MIDLET, ...given], jadStyle));
      expectProperties(suite, [...new Map([...own, ...given])]);
    },
  );

  const pieces = fc.constantFrom(
    'MIDlet-1',
    'MIDlet-2',
    'a.Main',
    ':',
    ',',
    ' ',
    '\n',
    '\r',
    '\0',
    '\xE4',
    '/',
  );
  const noise = fc
    .string({ unit: pieces, maxLength: 30 })
    .map((text) => Buffer.from(text, 'latin1'));

  fuzz('any bytes open, or are refused in words', fc.tuple(noise, noise), ([manifest, jad]) => {
    expectOpenedOrRefused(jarOf(manifest), jad);
  });
});

describe('a JAR', () => {
  const contents = fc.oneof(
    fc.uint8Array({ maxLength: 200 }),
    fc.nat(100_000).map((length) => Uint8Array.from({ length }, (_, at) => Math.imul(at, at) >> 9)),
  );
  const models = fc.record({
    files: fc.dictionary(fc.stringMatching(/^res\/[aAbБ贪.]{1,4}$/), contents, { maxKeys: 4 }),
    level: fc.constantFrom(0, 1, 6),
  });
  const built = ({ files, level }) => jarOf(strToU8(MIDLET.join(': ')), files, level);

  fuzz('gives its files', models, (model) => {
    const suite = openSuite(built(model));
    for (const [path, bytes] of Object.entries(model.files))
      expect(Buffer.compare(suite.entry(path), bytes)).toBe(0);
  });

  fuzz('is refused if it is cut short', fc.tuple(models, fc.nat()), ([model, at]) => {
    const jar = built(model);
    expect(() => openSuite(jar.subarray(0, Math.max(4, at % jar.length)))).toThrow('cut short');
  });

  // Counted from the end, where its list of files is.
  const damage = fc.array(fc.tuple(fc.oneof(fc.nat(200), fc.nat()), fc.nat(255)), { minLength: 1 });

  fuzz(
    'with bytes changed opens, or is refused in words',
    fc.tuple(models, damage),
    ([model, changes]) => {
      const jar = built(model);
      for (const [back, byte] of changes) jar[jar.length - 1 - (back % jar.length)] = byte;
      expectOpenedOrRefused(jar);
    },
  );
});
