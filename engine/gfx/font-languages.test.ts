import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../common/language/languages';
import { inLanguage, PACKS } from '../../test/support/languages';
import { lendGlyphs } from '../java/lend-glyphs';
import { CLEAR, WHITE } from './colour';
import { FONTS } from './font';
import { paintLogo } from './logo';
import { Surface } from './surface';

function pixelsOf(font, text) {
  const sheet = new Surface(font.widthOf(text) + 8, 40);
  font.draw(sheet, text, 4, 10, WHITE);
  return sheet.pixels.join();
}

test.each(PACKS)('$tag can show the name of every language', ({ tag }) => {
  const characters = Array.from(LANGUAGES.map(({ name }) => name).join(''));
  inLanguage(tag, () => {
    for (const font of Object.values(FONTS)) {
      expect(characters.filter((character) => !font.has(character))).toEqual([]);
    }
  });
});

test.each(Object.keys(FONTS))('no two Russian letters look the same in %s', (name) => {
  const alphabet = Array.from('абвгдеёжзийклмнопрстуфхцчшщъыьэюя');
  inLanguage('ru', () => {
    for (const letters of [alphabet, alphabet.map((letter) => letter.toUpperCase())]) {
      expect(new Set(letters.map((letter) => pixelsOf(FONTS[name], letter))).size).toBe(33);
    }
  });
});

test("a logo keeps its letters' accents", () => {
  const inkOf = (text) => {
    const { pixels } = paintLogo(text, 'large', { fill: WHITE, outline: CLEAR });
    return pixels.filter((pixel) => pixel !== CLEAR).length;
  };
  inLanguage('es', () => expect(inkOf('Ñ')).toBeGreaterThan(inkOf('N')));
});

describe('lines', () => {
  const { plain7 } = FONTS;

  test('of Chinese start with no closing mark, end with no opening one, and lose nothing', () => {
    const clause = fc.constantFrom(
      '游戏，',
      '继续。',
      '“设置”',
      '得分：',
      '返回！',
      '（暂停）',
      '菜单',
    );
    fc.assert(
      fc.property(fc.array(clause), fc.integer({ min: 45, max: 120 }), (clauses, width) => {
        inLanguage('zh-Hans', () => {
          const lines = plain7.wrap(clauses.join(''), width);
          expect(lines.join('')).toBe(clauses.join(''));
          for (const line of lines) {
            expect(line).not.toMatch(/^[，。：！）”]|[（“]$/);
            expect(plain7.widthOf(line)).toBeLessThanOrEqual(width);
          }
        });
      }),
    );
  });

  test('do not break at a no-break space', () => {
    inLanguage('ru', () => {
      expect(plain7.wrap('очки 12\u00a0000', plain7.widthOf('очки 120'))).toEqual([
        'очки',
        '12\u00a0000',
      ]);
    });
  });
});

test("a Java game's Chinese name is in the same style as the phone's own words", () => {
  const drawAll = () => Object.values(FONTS).map((font) => pixelsOf(font, '游戏设置'));
  const baked = inLanguage('zh-Hans', drawAll);
  lendGlyphs();
  expect(drawAll()).toEqual(baked);
});
