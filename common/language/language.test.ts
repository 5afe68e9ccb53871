import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { chosenLanguage, languageFor, loadCatalogue } from './languages';
import { ENGLISH, listed, phrase, speak, t } from './words';

afterEach(() => speak(ENGLISH));

test.each([
  ['system', ['ru-RU', 'en-US'], 'ru'],
  ['system', ['zh-Hans-CN'], 'zh-Hans'],
  ['system', ['zh-TW'], 'zh-Hans'],
  ['system', ['es-419'], 'es'],
  ['system', ['de-DE', 'es', 'en'], 'es'],
  ['system', ['en-US', 'ru'], 'en'],
  ['system', ['de-DE'], 'en'],
  ['system', [], 'en'],
  ['en', ['ru'], 'en'],
  [' ZH_cn.UTF-8', ['ru'], 'zh-Hans'],
  ['ｒｕ', ['es'], 'ru'],
  ['Русский', ['es'], 'ru'],
  ['fi', ['ru'], 'ru'],
])('the setting %j on a system in %j gives %s', (setting, system, tag) => {
  expect(languageFor(setting, system)).toBe(tag);
});

test('a language that is not here is shown as the choice that it acts as', () => {
  expect(['fi', 'system', 'ES'].map(chosenLanguage)).toEqual(['system', 'system', 'es']);
});

const DAYS = '{n, plural, one {# day} other {# days}}';
const RUSSIAN = {
  tag: 'ru',
  messages: {
    [DAYS]: '{n, plural, one {# день} few {# дня} many {# дней} other {# дня}}',
    'dialler|Clear': 'Стереть',
  },
};

test('Russian counts follow the rule of the schoolbook', () => {
  speak(RUSSIAN);
  for (let n = 0; n < 1000; n++) {
    const isTeen = n % 100 >= 11 && n % 100 <= 14;
    const word = (!isTeen && ['', 'день', 'дня', 'дня', 'дня'][n % 10]) || 'дней';
    expect(t(DAYS, { n })).toBe(`${n} ${word}`);
  }
});

test('a phrase follows the language, inside another message too', () => {
  const clear = phrase('dialler|Clear');
  const say = () => [String(clear), t('{key}!', { key: clear })];
  expect(say()).toEqual(['Clear', 'Clear!']);
  speak(RUSSIAN);
  expect(say()).toEqual(['Стереть', 'Стереть!']);
});

test("a player's own text stays as it is in a message", () => {
  const awkward = fc.constantFrom('{name}', "'", '<b>', '#', '|', '\\u0041', ' ', '$&');
  fc.assert(
    fc.property(fc.string({ unit: fc.oneof(awkward, fc.string()) }), (name) => {
      expect(t('"{name}" is here.', { name })).toBe(`"${name}" is here.`);
    }),
  );
});

test('lists are punctuated as each language does it', async () => {
  expect(listed(['a', 'b', 'c'])).toBe('a, b, c');
  speak(await loadCatalogue('zh-Hans'));
  expect(listed(['a', 'b', 'c'])).toBe('a、b、c');
});
