import { expect, test } from 'vitest';
import { HANDSETS } from '../../../../common/handsets';
import { inLanguage } from '../../../../test/support/languages';
import { strictSimulator } from '../../../../test/support/mashing';
import { languageFaults } from '../../../../test/support/text-audit';
import { LEVELS } from '../rules/levels';
import { nameOfPiece, numberedName } from './names';
import { parseGrid } from '../rules/notation';

function castOf(grid: string): string[] {
  const pieces = parseGrid(grid);
  return [...new Set(pieces.map((piece) => String(nameOfPiece(pieces, piece))))];
}

test('in Chinese, the traditional layouts have their own names', () => {
  const names = new Map<string, string>(
    inLanguage('zh-Hans', () =>
      LEVELS.map((level, index) => [level.grid, String(numberedName(level, index + 1))] as const),
    ),
  );
  expect(names.get('VCCV/VCCV/VHHV/VssV/s..s')).toBe('18. 横刀立马');
  expect(names.get('VCCV/VCCV/ssss/VHHV/V..V')).toBe('15. 齐头并进');
  expect(names.get('VCCV/VCCV/sHHs/sHHs/.HH.')).toBe('21. 层层设防');
});

test('in Chinese, Guan Yu is named only where he is the one lying guard', () => {
  inLanguage('zh-Hans', () => {
    expect(castOf('VCCV/VCCV/VHHV/VssV/s..s').join(' ')).toBe('张飞 曹操 赵云 马超 关羽 黄忠 小卒');
    expect(castOf('VCCV/VCCV/sHHs/sHHs/.HH.').join(' ')).toBe('张飞 曹操 赵云 小卒 横将');
  });
});

test('a run that is under way is spoken in the language of the moment', () => {
  const simulator = strictSimulator();
  simulator.start('klotski', { layout: '18' }, 1);
  expect(inLanguage('ru', () => simulator.phone.describe())).toContain(
    'Под курсором солдат: ряд 5, столбец 4. Можно сдвинуть влево.',
  );
  expect(simulator.phone.describe()).toContain(
    'Cursor on the soldier at row 5, column 4, which can go left. Board VCCV/VCCV/VHHV/VssV/s..s',
  );
});

test.each(LEVELS.map((_, index) => String(index + 1)))('the words of level %s fit', (layout) => {
  const simulator = strictSimulator();
  simulator.start('klotski', { layout }, 1);
  expect(
    languageFaults(
      simulator.phone,
      HANDSETS.map(({ screen }) => screen),
    ),
  ).toEqual([]);
});
