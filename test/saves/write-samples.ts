// `npm run samples`: keeps one of each stored format under this version's name, never to be changed.
// `npm run samples -- --java VERSION` keeps only those of Java games, ahead of a release.
import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { requireHandset } from '../../common/handsets';
import { SaveStore } from '../../common/saves/store';
import type { Settings } from '../../common/settings';
import { FileShelf } from '../../electron/file-shelf';
import { writeCopy } from '../../electron/skins/write-skin';
import { GAMES } from '../../engine/games';
import { numberOf } from '../../engine/session/dial-code';
import { version } from '../../package.json';
import { playedSavesOf } from '../support/played-saves';
import { writeJavaSamples } from './java-samples';

/** None is the default, so that a setting that is dropped shows. */
const SETTINGS: Settings = {
  handset: 'ingot',
  language: 'es',
  volume: 4,
  muted: true,
  vibration: false,
  speed: 75,
  acceptedAids: ['rewind', 'speed', 'hint'],
  backlight: 'Amber',
  lcdGrid: false,
  lcdShadow: false,
  lcdGlare: false,
  smoothScaling: true,
  view: 'closeUp',
  leanIn: false,
  thumbKeys: false,
  keyTicks: false,
  floatingZoom: 80,
  onTop: true,
  keyBindings: { KeyJ: 'left', KeyA: null },
  padBindings: { 7: 'fire' },
  numpadByLabel: true,
  usedHints: ['arrows', 'fire'],
  openGame: null,
};

const WINDOWS = {
  centre: { x: 700, y: 500 },
  sizes: { 'desk-tall': { width: 520, height: 900 } },
  maximized: false,
  folder: 'Pictures',
};
const DAY_TRIED = 20_820;

const { java } = parseArgs({ options: { java: { type: 'string' } } }).values;
const folder = path.join('test/saves', java ?? version);
const keep = (name: string, value: unknown) =>
  writeFile(path.join(folder, name), `${JSON.stringify(value, null, 2)}\n`);

async function writePhoneSamples(): Promise<void> {
  const store = await SaveStore.open(new FileShelf(path.join(folder, 'saves')), console.error);
  store.changeSettings(SETTINGS);
  const numbers = GAMES.map((game) => {
    const save = playedSavesOf(game).findLast(({ run }) => run?.standing === 'ranked');
    if (!save?.run) throw new Error(`${game.id} has no scene in mid-run.`);
    const text = `${JSON.stringify({ ...save, daysTried: [DAY_TRIED] })}\n`;
    store.saveGame({ name: game.id, text, damaged: [], when: 'now' });
    return { game: game.id, number: numberOf(game, save.run) };
  });
  await store.flush();
  await writeFile(path.join(folder, 'backup.json'), store.exportData());
  await keep('numbers.json', numbers);
  await keep('windows.json', WINDOWS);

  await mkdir(path.join(folder, 'skins'));
  for (const handset of ['mono', 'ruby'].map((id) => requireHandset(id))) {
    const blank = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${handset.width} ${handset.height}"/>\n`;
    await writeCopy(path.join(folder, 'skins'), handset, blank);
  }
}

const has = (name: string) => existsSync(path.join(folder, name));
if (has(java ? 'games' : 'saves')) throw new Error(`${folder} has its samples already.`);
await mkdir(folder, { recursive: true });
if (!java) await writePhoneSamples();
if (!has('games')) await writeJavaSamples(folder);
