import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS, SETTINGS_FORMAT } from '../settings';
import type { Copy, DocumentWrite } from './copies';
import { SavedDocument } from './document';

const LATEST = { ...DEFAULT_SETTINGS, handset: 'mono', volume: 5, usedHints: ['swap'] };
const EARLIER = { ...DEFAULT_SETTINGS, handset: 'ingot', volume: 1, usedHints: [] };
const MISSING: Copy = { kind: 'missing' };

const text = (contents: string): Copy => ({ kind: 'text', text: contents });
const json = (value: object, version = 1) => JSON.stringify({ version, ...value });
const stored = (value: object, version = 1) => text(json(value, version));

function open(current: Copy, previous: Copy) {
  const writes: DocumentWrite[] = [];
  const document = new SavedDocument(SETTINGS_FORMAT, { current, previous }, (write) =>
    writes.push(write),
  );
  return { document, writes };
}

test('a good file opens with no notice and no write, and a change is written with its version', () => {
  const { document, writes } = open(stored(LATEST), stored(EARLIER));
  expect([document.value, document.notice, writes]).toEqual([LATEST, undefined, []]);

  document.update({ volume: 0 }, 'soon');
  expect(writes).toMatchObject([{ name: 'settings', damaged: [], when: 'soon' }]);
  expect(JSON.parse(writes[0]?.text ?? '')).toEqual({ version: 1, ...LATEST, volume: 0 });
});

describe('a damaged file', () => {
  test('cut short at any point gives way to the last good copy, and is set aside', () => {
    const whole = json(LATEST);
    for (let length = 0; length < whole.length; length++) {
      const { document, writes } = open(text(whole.slice(0, length)), stored(EARLIER));
      expect(document.value).toEqual(EARLIER);
      expect(String(document.notice)).toMatch(/^settings\.json was damaged .* last good copy/);
      expect(writes).toMatchObject([{ damaged: ['current'], when: 'now' }]);
    }
  });

  test.each([
    ['', 'It is empty.'],
    ['{"version": 1,}', 'It is not valid JSON: line 1 has a comma too many.'],
    ['// mine\r\n{}', 'It is not valid JSON: line 1 has a comment.'],
    ['[]', 'It is not a JSON object.'],
  ])('such as %j has its fault named', (contents, cause) => {
    expect(String(open(text(contents), MISSING).document.notice)).toContain(cause);
  });

  test('loses only its bad part, which is named', () => {
    const { document } = open(stored({ ...LATEST, volume: 'loud' }), stored(EARLIER));
    expect(document.value).toEqual({ ...LATEST, volume: EARLIER.volume });
    expect(String(document.notice)).toContain('The fault is in volume.');
  });

  test('with no version takes what it lacks from the last good copy', () => {
    const { document } = open(text('{"volume":3}'), stored(EARLIER));
    expect(document.value).toEqual({ ...EARLIER, volume: 3 });
    expect(String(document.notice)).toContain('The fault is in version.');
  });

  test('that is no document says why', () => {
    const { document, writes } = open({ kind: 'unfit', cause: 'It is too large.' }, MISSING);
    expect(String(document.notice)).toContain('It is too large.');
    expect(writes).toMatchObject([{ damaged: ['current'] }]);
  });

  test('with no good copy starts afresh, and both are set aside', () => {
    const { document, writes } = open(text('[]'), text('null'));
    expect(document.value).toEqual(DEFAULT_SETTINGS);
    expect(String(document.notice)).toContain('starts afresh');
    expect(writes).toMatchObject([{ damaged: ['current', 'previous'] }]);
  });

  test('that is only the spare copy is set aside without troubling the player', () => {
    const { document, writes } = open(stored(LATEST), text(''));
    expect([document.value, document.notice]).toEqual([LATEST, undefined]);
    expect(writes).toMatchObject([{ damaged: ['previous'] }]);
  });
});

test('a missing file is restored from its previous copy', () => {
  const { document, writes } = open(MISSING, stored(EARLIER));
  expect(document.value).toEqual(EARLIER);
  expect(String(document.notice)).toContain('is missing');
  expect(writes).toMatchObject([{ damaged: [] }]);
});

test.each([
  ['settings.json', stored(LATEST, 2), text('damaged')],
  ['settings.previous.json', MISSING, stored(LATEST, 2)],
  ['settings.previous.json', text('damaged'), stored(LATEST, 2)],
  ['settings.previous.json', stored(EARLIER), stored(LATEST, 2)],
])('nothing is written while %s is from a newer release', (file, current, previous) => {
  const { document, writes } = open(current, previous);
  document.update({ volume: 0 });
  expect(String(document.notice)).toContain(`${file} is from a newer Candybar`);
  expect(document.value.volume).toBe(0);
  expect(writes).toEqual([]);
});

const UNREAD: Copy = { kind: 'unread', cause: 'It is busy.' };

test.each([
  ['settings.json', UNREAD, UNREAD],
  ['settings.json', UNREAD, stored(EARLIER)],
  ['settings.previous.json', MISSING, UNREAD],
  ['settings.previous.json', text('damaged'), UNREAD],
])('nothing is written or set aside while %s could not be read', (file, current, previous) => {
  const { document, writes } = open(current, previous);
  document.update({ volume: 0 });
  expect(String(document.notice)).toContain(
    `${file} could not be read and is left untouched. It is busy.`,
  );
  expect(writes).toEqual([]);
});

test('whatever the copies hold, what is written opens cleanly as the same value', () => {
  const field = fc.constantFrom('version', 'handset', 'volume', 'usedHints');
  const altered = fc
    .dictionary(field, fc.jsonValue())
    .map((change) => stored({ ...LATEST, ...change }));
  const copy = fc.oneof(fc.constant(MISSING), fc.string().map(text), fc.json().map(text), altered);
  fc.assert(
    fc.property(copy, copy, (current, previous) => {
      const { document, writes } = open(current, previous);
      document.update({});
      const [write] = writes;
      fc.pre(write !== undefined);
      const reopened = open(text(write.text), MISSING).document;
      expect([reopened.value, reopened.notice]).toEqual([document.value, undefined]);
    }),
  );
});
