import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entryOf } from '../../../test/support/seeded-library';
import { EVERYTHING, gamesToShow } from './browsing';

const finds = (query, title) => gamesToShow([entryOf(title)], { ...EVERYTHING, query }).length > 0;

test.each([
  ['racer CAFE', 'Café Racer'],
  ['strasse', 'STRAẞE'],
  ['ежик', 'Ёжик'],
  ['οδοσ', 'Οδός'],
  ['istanbul', 'İSTANBUL'],
  ['lodz', 'Łódź'],
  ['mp3', 'ＭＰ３'],
  ['三国', '幻想三国志'],
  ['لعبة', 'لُعْبَة'],
  ['candybar .jar', 'Moth'],
])('"%s" finds "%s"', (query, title) => expect(finds(query, title)).toBe(true));

test.each([
  ['.*', 'Moth'],
  ['moth 2', 'Moth'],
  ['किल', 'कुल'],
])('"%s" does not find "%s"', (query, title) => expect(finds(query, title)).toBe(false));

test('any title is found by itself, in either case and however it is composed', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (title) =>
      [title.toUpperCase(), title.toLowerCase(), title.normalize('NFD')].every((query) =>
        finds(query, title),
      ),
    ),
  );
});

test('titles sort with their numbers in order', () => {
  const games = ['Moth 10', 'moth 9', 'Ápex'].map((title) => entryOf(title));
  const shown = gamesToShow(games, { ...EVERYTHING, order: 'title' });
  expect(shown.map(({ title }) => title)).toEqual(['Ápex', 'moth 9', 'Moth 10']);
});

test('in Chinese, titles sort by their sound', () => {
  const games = ['三国', '华容道', '五子棋'].map((title) => entryOf(title));
  const shown = gamesToShow(games, { ...EVERYTHING, order: 'title' }, 'zh-Hans');
  expect(shown.map(({ title }) => title)).toEqual(['华容道', '三国', '五子棋']);
});
