import { expect, test } from 'vitest';
import { inLanguage } from '../../../test/support/languages';
import { labelOfBytes, labelOfCount } from './words';

const sizes = () => [12_345, 1_234_567].map((bytes) => labelOfBytes(bytes).replace(/\s/, ' '));

test('sizes take the units and the decimal mark of the language', () => {
  expect(sizes()).toEqual(['13 kB', '1.2 MB']);
  expect(inLanguage('ru', sizes)).toEqual(['13 кБ', '1,2 МБ']);
});

test('games are counted in the right case', () => {
  const counts = () => [
    labelOfCount(1, 1),
    labelOfCount(3, 3),
    labelOfCount(5, 5),
    labelOfCount(2, 21),
  ];
  expect(counts()).toEqual(['1 game', '3 games', '5 games', '2 of 21 games']);
  expect(inLanguage('ru', counts)).toEqual(['1 игра', '3 игры', '5 игр', '2 из 21 игры']);
});
