// `npm run shots`: writes pictures to look at into shots/. Name some after it to write only those.
import { mkdirSync } from 'node:fs';
import { GAMES } from '../../engine/games';
import { PHONE_SCENES, scenesOf } from '../support/scenes';
import { writeContactSheet } from './contact-sheet';
import { writeHandsetSheet } from './handsets';
import { writeJavaSheet } from './java-games';

type Writer = (file: string) => void | Promise<void>;

const SHEETS = new Map<string, Writer>([
  ['phone', (file) => writeContactSheet(file, PHONE_SCENES)],
  ...GAMES.map((game): [string, Writer] => [
    game.id,
    (file) => writeContactSheet(file, scenesOf(game)),
  ]),
  // The README shows the same pictures.
  ['handsets', (file) => writeHandsetSheet(file, 'docs/handsets.jpg')],
  ['java-games', (file) => writeJavaSheet(file, 'docs/java-games.jpg')],
]);

const named = process.argv.slice(2);
mkdirSync('shots', { recursive: true });
for (const name of named.length > 0 ? named : SHEETS.keys()) {
  const write = SHEETS.get(name);
  if (!write)
    throw new Error(`No sheet "${name}". The sheets are: ${[...SHEETS.keys()].join(', ')}.`);
  await write(`shots/${name}.png`);
  console.log(`shots/${name}.png`);
}
