import { expect, test } from 'vitest';
import { inLanguage } from '../../../../test/support/languages';
import { started } from '../../../../test/support/mashing';
import { mineDuel } from '..';
import { digKnown } from '../testing/pilot';

test.each([
  [0, 'осталось 52 мины'],
  [1, 'осталась 51 мина'],
  [2, 'осталось 50 мин.'],
])('with %i found, Russian says "%s"', (found, words) => {
  const simulator = started(mineDuel, { opponent: 'human' }, 1);
  digKnown(simulator, 'mine', found);
  expect(inLanguage('ru', () => simulator.phone.describe())).toContain(words);
});
