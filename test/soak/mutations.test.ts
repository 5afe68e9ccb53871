// The soaks loop over these, and would pass if there were none.
import { expect, test } from 'vitest';
import { cutsOf, mutated, mutationsOf } from './mutations';

test('a text is cut at every place, or at a share of them', () => {
  expect(cutsOf('abc\n', Infinity)).toEqual(['', 'a', 'ab']);
  expect(new Set(cutsOf('a'.repeat(100), 10)).size).toBe(10);
});

test('every field is changed and removed, one at a time', () => {
  const document = { on: true, list: [5] };
  const texts = Array.from(mutationsOf(document, []), (mutation) =>
    JSON.stringify(mutated(document, mutation)),
  );
  expect(texts).toEqual(
    expect.arrayContaining([
      '{"on":false,"list":[5]}',
      '{"list":[5]}',
      '{"on":true}',
      '{"on":true,"list":[6]}',
      '{"on":true,"list":[]}',
    ]),
  );
});
