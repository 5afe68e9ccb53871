import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_JSON_DEPTH, MAX_JSON_ITEMS, parseJson } from './json';

const nested = (inner: string, depth: number) => '['.repeat(depth) + inner + ']'.repeat(depth);

test('reads any value as JSON.parse does, with a byte-order mark and CRLF', () => {
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 5 }), (value) => {
      const text = JSON.stringify(value, null, '\t');
      expect(parseJson(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(JSON.parse(text));
    }),
  );
});

test('the limit on nesting is exact, whatever brackets and quotes a string holds', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'[]{}"\\a'.split('')) }), (text) => {
      const inner = `${JSON.stringify(text)},[]`;
      expect(() => parseJson(nested(inner, MAX_JSON_DEPTH - 1))).not.toThrow();
      expect(() => parseJson(nested(inner, MAX_JSON_DEPTH))).toThrow('nested more than 32 deep');
    }),
  );
});

test('the limit on items is exact, and is for each list by itself', () => {
  const list = (length: number) => JSON.stringify(Array.from({ length }, () => [',', 2]));
  expect(parseJson(list(MAX_JSON_ITEMS))).toHaveLength(MAX_JSON_ITEMS);
  expect(() => parseJson(list(MAX_JSON_ITEMS + 1))).toThrow('over 20000 items');
});

test.each([
  ['{\n"a": 1,\n}', 'line 2 has a comma too many'],
  ['{\n"a": 1\n"b": 2}', 'line 2 lacks a comma or a colon'],
  ['{"a": "http://x",\n// it’s mine\n"b": 2}', 'line 2 has a comment'],
  ['{\n\n“a”: 1}', 'line 3 needs straight double quotes'],
  ['{"a": "C:\\My"}', 'line 1 has an unclosed quote or a lone backslash'],
  ['{"a":\nTrue}', 'line 2 has a word or sign that does not belong'],
  ['{"a": [1, 2', 'it is cut short, or lacks a closing bracket'],
  ['{"a": }', 'a bracket, colon or value is out of place'],
])('the mistake in %j is put in words', (text, mistake) => {
  expect(() => parseJson(text)).toThrow(`It is not valid JSON: ${mistake}.`);
});

test.each(['{"a": 1}', '\uFEFF{\r\n"a": 1}'])('%j in UTF-16 is named as such', (text) => {
  const littleEndian = Buffer.from(text, 'utf16le');
  for (const bytes of [littleEndian, Buffer.from(littleEndian).swap16()]) {
    expect(() => parseJson(new TextDecoder().decode(bytes))).toThrow('must be saved as UTF-8');
  }
});
