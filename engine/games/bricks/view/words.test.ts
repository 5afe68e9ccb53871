import { describe, expect, test } from 'vitest';
import { HANDSETS } from '../../../../common/handsets';
import { t } from '../../../../common/language/words';
import { inLanguage, PACKS } from '../../../../test/support/languages';
import { started } from '../../../../test/support/mashing';
import { audited } from '../../../../test/support/text-audit';
import { bricks } from '..';
import { EMPTY } from '../rules/well';
import { spelledInBricks } from './lettering';

test("a title's letter that has no drawing is built from the font", () => {
  const { letters } = spelledInBricks('T');
  const shape = letters[0].rows.map((row) =>
    row.map((brick) => (brick === EMPTY ? '.' : '#')).join(''),
  );
  expect(shape).toEqual(['###', '.#.', '.#.', '.#.', '.#.']);
});

describe.each(PACKS)('in $tag', ({ tag }) => {
  // A legend that does not fit is left out, so no audit of the text would miss it.
  test.each(HANDSETS)('the keys are shown as a Marathon begins on $id', ({ id }) => {
    const { phone } = started(bricks, { mode: 'marathon' }, 1, id);
    inLanguage(tag, () => {
      expect(audited(phone).written.map(({ text }) => text)).toContain(t('bricks|Hold'));
    });
  });
});
