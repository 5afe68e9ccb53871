import { expect, test } from 'vitest';
import { inLanguage } from '../../../../test/support/languages';
import { started } from '../../../../test/support/mashing';
import { languageFaults } from '../../../../test/support/text-audit';
import { gomoku } from '..';
import { squaresNamed } from '../rules/grid';
import { placeAt } from '../testing/pilot';

const BLACK_WINS = squaresNamed('H8 A1 I8 A3 J8 A5 K8 A7 L8');

test("each colour's turn fits mono's panel in every language", () => {
  const simulator = started(gomoku, { opponent: 'human' }, 1, 'mono');
  for (const square of BLACK_WINS.slice(0, 2)) {
    placeAt(simulator, square);
    expect(languageFaults(simulator.phone)).toEqual([]);
  }
});

test('a result that is open follows a change of language', () => {
  const simulator = started(gomoku, { opponent: 'human' }, 1);
  for (const square of BLACK_WINS) placeAt(simulator, square);
  simulator.wait(2000);
  expect(simulator.phone.describe()).toContain('Black won');
  expect(inLanguage('zh-Hans', () => simulator.phone.describe())).toContain('黑方胜');
});
