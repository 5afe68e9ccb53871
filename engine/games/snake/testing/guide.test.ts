import { expect, test } from 'vitest';
import guide from '../../../../docs/writing-a-game.md?raw';

const sources = import.meta.glob(['../**/*.ts', '!../**/*.test.ts'], {
  eager: true,
  query: '?raw',
  import: 'default',
});
const squeezed = (code) => code.replaceAll(/\s+/g, '');

test('every excerpt in the guide is Snake as it is now', () => {
  const source = squeezed(Object.values(sources).join(''));
  const excerpts = Array.from(guide.matchAll(/```ts\n(.*?)```/gs), ([, code]) => code);
  expect(excerpts.length).toBeGreaterThan(5);
  expect(excerpts.filter((code) => !source.includes(squeezed(code)))).toEqual([]);
});
