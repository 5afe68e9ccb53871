import { expect, test } from 'vitest';
import { LANGUAGES } from '../../common/language/languages';
import { SYSTEM_LANGUAGE } from '../../common/settings';
import { inLanguage, PACKS } from '../../test/support/languages';
import { openMenuItem, PHONE_SCENES } from '../../test/support/scenes';
import { Simulator } from '../simulator';
import { formatDate, formatDay, formatTimeOfDay } from './calendar';
import { formatStreak } from './days';

function played(scene) {
  const simulator = new Simulator();
  scene(simulator);
  return simulator.phone;
}

test('the last of the settings offers the system’s language, and then each by its own name', () => {
  const simulator = new Simulator();
  const { phone } = simulator;
  openMenuItem(simulator, 'Settings');
  simulator.tap('up');
  expect(phone.describe()).toBe('Settings. Language: Automatic. 6 of 6.');
  for (const { tag, name } of LANGUAGES) {
    simulator.tap('fire');
    expect(phone.settings.language).toBe(tag);
    expect(phone.describe()).toContain(name);
  }
  simulator.tap('fire');
  expect(phone.settings.language).toBe(SYSTEM_LANGUAGE);
});

test.each(PACKS)('in $tag, the language can be found by its English label', ({ tag }) => {
  expect(inLanguage(tag, () => played(PHONE_SCENES.language).describe())).toContain('Language');
});

test.each(Object.entries(PHONE_SCENES))('%s follows a change of language', (_, scene) => {
  const phone = played(scene);
  const fromTheStart = inLanguage('ru', () => played(scene).describe());
  expect(inLanguage('ru', () => phone.describe())).toBe(fromTheStart);
});

test('dates are written as each language writes them, up to the last minute of the day', () => {
  const date = new Date(2027, 8, 4, 23, 59);
  const written = () => [formatDay(date), formatDate(date), formatTimeOfDay(date)];
  expect(written()).toEqual(['Sat 4 Sep', '4 Sep 27', '23:59']);
  expect(inLanguage('ru', written)).toEqual(['сб, 4 сент.', '04.09.27', '23:59']);
  expect(inLanguage('zh-Hans', written)).toEqual(['9月4日周六', '27/09/04', '23:59']);
});

test('a streak has Russian plurals', () => {
  expect(inLanguage('ru', () => [21, 3, 11].map(formatStreak))).toEqual([
    'Серия: 21 день',
    'Серия: 3 дня',
    'Серия: 11 дней',
  ]);
});
