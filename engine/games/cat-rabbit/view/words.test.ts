import { describe, expect, test } from 'vitest';
import { HANDSETS } from '../../../../common/handsets';
import { inLanguage, PACKS } from '../../../../test/support/languages';
import { strictSimulator } from '../../../../test/support/mashing';
import { Screen } from '../../../gfx/screen';
import { ANIMALS } from '../rules/cast';
import { setUp } from '../testing/pilot';
import { CALLS, REMARKS } from './script';

const SAID_IN_PLAY = ANIMALS.flatMap((animal) => [
  CALLS[animal],
  ...Object.values(REMARKS[animal]).flat(),
]);

describe.each(PACKS)('in $tag', ({ tag }) => {
  test.each(HANDSETS)('what is said in play fits its room on $id', (handset) => {
    const screen = new Screen(handset.screen);
    const room = screen.pick({ mono: 38, small: 56, large: 96 });
    const tooWide = inLanguage(tag, () =>
      SAID_IN_PLAY.map(String).filter((text) => screen.fonts.body.widthOf(text) > room),
    );
    expect(tooWide).toEqual([]);
  });
});

test("Russian declines the animals' names", () => {
  const simulator = strictSimulator();
  setUp(simulator, {}, '100020000');
  expect(inLanguage('ru', () => simulator.phone.describe())).toContain(
    'Ваш ход, вы играете за Кота. Клетки Кота: 1. Клетки Зайца: 5.',
  );
});
