import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { inTemporaryFolder } from '../../test/support/temporary-folder';
import { CATALOGUES_FOLDER } from './catalogues';
import { languageFaultsIn } from './check-languages';
import { englishFaults, translationFaults } from './check-messages';
import { extractFrom } from './extract';

test('every language has every message, and the fonts to show it', () => {
  expect(languageFaultsIn(CATALOGUES_FOLDER)).toEqual([]);
});

test('a missing message and a new character are each named, with the file', () =>
  inTemporaryFolder(async (folder) => {
    const russian = JSON.parse(readFileSync(`${CATALOGUES_FOLDER}/ru.json`, 'utf8'));
    delete russian.messages.Back;
    russian.messages.Menu = 'Ωmenu';
    // As Notepad may save it.
    writeFileSync(`${folder}/ru.json`, `\ufeff${JSON.stringify(russian)}`);
    expect(languageFaultsIn(folder)).toEqual([
      `${folder}/ru.json: "Back" is missing.`,
      `${folder}/ru.json: the fonts lack some of it. Run \`npm run fonts\`.`,
    ]);
  }));

describe('the source', () => {
  const faultsOf = (source) => {
    const { uses, faults } = extractFrom('a.ts', source);
    return [...faults, ...englishFaults(uses)].join('\n');
  };

  test.each([
    ["const label = t('Back');", /a.ts:1: words that are made at import/],
    ['const say = (name) => t(name);', /must be written out/],
    ["const say = (all) => t('{a}', all);", /must be written out/],
    ["const say = () => t('Won {won}');", /is given no values/],
    ["const say = (lost) => t('Won {won}', { lost });", /is given no \{won\}/],
    ["const label = phrase('Back');", /^$/],
  ])('%s', (source, fault) => expect(faultsOf(source)).toMatch(fault));
});

describe('a translation', () => {
  const message = '{n, plural, one {# day} other {# days}}';
  const faultsOf = (messages) =>
    translationFaults([{ message, file: 'a.ts', values: ['n'] }], { tag: 'ru', messages }).join();

  test.each([
    ['{n, plural, one {# день} few {# дня} many {# дней} other {# дня}}', /^$/],
    ['{n, plural, one {# день} other {# дней}}', /lacks the plural form "few"/],
    ['{count} дн.', /is given no \{count\}.*leaves out \{n\}/],
    ['{n дн.', /is not in ICU's syntax/],
    [' ', /is missing/],
  ])('%s', (text, fault) => expect(faultsOf({ [message]: text })).toMatch(fault));

  test('that nothing uses', () => {
    expect(faultsOf({ [message]: '{n}', Gone: 'Нет' })).toBe('"Gone" is not used.');
  });
});
