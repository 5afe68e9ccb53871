// Bakes the LCD's bitmap fonts into assets/fonts from their outline originals: `npm run fonts`.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { FONT_NAMES } from '../engine/gfx/font-names';
import { IDEOGRAPHS } from '../engine/gfx/ideographs';
import { bakeJavaFace, JAVA_FACES } from './fonts/java-faces';
import { bakeFont, bakeSupplement, LCD_FONTS, PATTERN } from './fonts/lcd-fonts';
import { packageFile } from './fonts/originals';
import { charactersOf, readCatalogues, SUPPLEMENTS_FOLDER } from './languages/catalogues';

/** From the font itself, where its package's licence leaves that out. */
const NOTICES: Record<string, string> = {
  unifont:
    'Copyright © 1998-2021 Roman Czyborra, Paul Hardy, Qianqian Fang, Andrew Miller,\n' +
    'Johnnie Weaver, David Corbett, Nils Moskopp, Rebecca Bettencourt, et al.\n\n',
};

function write(file: string, baked: unknown): void {
  writeFileSync(`${file}.json`, JSON.stringify(baked) + '\n');
}

function licences(): string {
  const uses = [
    ...FONT_NAMES.map((name) => {
      const { original, pen } = LCD_FONTS[name];
      const { originals } = JAVA_FACES[`java${IDEOGRAPHS[name].em}`];
      return { name, originals: [original, ...(pen ? [PATTERN] : []), ...originals] };
    }),
    ...Object.entries(JAVA_FACES).map(([name, { originals }]) => ({ name, originals })),
  ].map(({ name, originals }) => ({ name, families: originals.map(({ family }) => family) }));
  const texts = [...new Set(uses.flatMap(({ families }) => families))].map((family) => {
    const names = uses.filter(({ families }) => families.includes(family)).map(({ name }) => name);
    const licence = (NOTICES[family] ?? '') + packageFile(family, 'LICENSE').toString();
    return `${names.join(', ')}: baked from ${family}\n\n${licence}`;
  });
  return texts.join(`\n${'='.repeat(72)}\n\n`);
}

const catalogues = readCatalogues();

// The list of languages shows each by its own name, with no catalogue loaded.
write(
  'assets/fonts/language-names',
  Object.fromEntries(catalogues.map(({ tag, name }) => [tag, name])),
);
const nameCharacters = [...new Set(catalogues.map(({ name }) => name).join(''))].filter(
  (character) => character > '~',
);
for (const name of FONT_NAMES) write(`assets/fonts/${name}`, bakeFont(name, nameCharacters));

rmSync(SUPPLEMENTS_FOLDER, { recursive: true, force: true });
mkdirSync(SUPPLEMENTS_FOLDER);
for (const catalogue of catalogues) {
  const characters = charactersOf(catalogue);
  const supplements = FONT_NAMES.map((name) => [name, bakeSupplement(name, characters)]);
  write(`${SUPPLEMENTS_FOLDER}/${catalogue.tag}`, Object.fromEntries(supplements));
}

for (const [name, face] of Object.entries(JAVA_FACES)) {
  write(`assets/fonts/${name}`, bakeJavaFace(face));
}

writeFileSync('assets/fonts/LICENSES.txt', licences());
