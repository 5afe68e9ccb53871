// `npm run shots`: writes pictures to look at into shots/. Name some after it to write only those.
import { mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { ENGLISH } from '../../common/language/words';
import { GAMES } from '../../engine/games';
import { adoptLanguage } from '../../engine/gfx/adopt-language';
import { packOf } from '../support/languages';
import { PHONE_SCENES, scenesOf } from '../support/scenes';
import { writeContactSheet } from './contact-sheet';
import { writeHandsetSheet } from './handsets';
import { writeJavaSheet } from './java-games';

type Writer = (file: string) => void | Promise<void>;

const LCD_SHEETS = new Map<string, Writer>([
  ['phone', (file) => writeContactSheet(file, PHONE_SCENES)],
  ...GAMES.map((game): [string, Writer] => [
    game.id,
    (file) => writeContactSheet(file, scenesOf(game)),
  ]),
]);

/** The README shows the same pictures, so they are only in English. */
const README_SHEETS = new Map<string, Writer>([
  ['handsets', (file) => writeHandsetSheet(file, 'docs/handsets.jpg')],
  ['java-games', (file) => writeJavaSheet(file, 'docs/java-games.jpg')],
]);

const { positionals: named, values } = parseArgs({
  allowPositionals: true,
  options: { language: { type: 'string', default: ENGLISH.tag } },
});
const isEnglish = values.language === ENGLISH.tag;
const SHEETS = isEnglish ? new Map([...LCD_SHEETS, ...README_SHEETS]) : LCD_SHEETS;
const folder = isEnglish ? 'shots' : `shots/${values.language}`;

adoptLanguage(packOf(values.language));
mkdirSync(folder, { recursive: true });
for (const name of named.length > 0 ? named : SHEETS.keys()) {
  const write = SHEETS.get(name);
  if (!write)
    throw new Error(`No sheet "${name}". The sheets are: ${[...SHEETS.keys()].join(', ')}.`);
  await write(`${folder}/${name}.png`);
  console.log(`${folder}/${name}.png`);
}
