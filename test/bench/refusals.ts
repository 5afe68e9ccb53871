// How long it takes to turn away a file that is too large or too deep, at or past each limit.
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { MAX_BACKUP_BYTES, readBackup } from '../../common/backup';
import { MAX_SVG_BYTES } from '../../common/skins/limits';
import { readSkin } from '../../electron/skins/read-skin';
import { installSkin } from '../support/own-skins';
import { inTemporaryFolder } from '../support/temporary-folder';
import type { Row } from './measure';

const HUGE_BYTES = 200_000_000;
const SVG_START = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">';

const filled = (bytes: number, piece: string) => piece.repeat(bytes / piece.length);
const svgOf = (piece: string) => `${SVG_START}${filled(MAX_SVG_BYTES - 100, piece)}</svg>`;

/** Each group uses the one before it twice. */
const DOUBLINGS = Array.from(
  { length: 30 },
  (_, at) => `<g id="g${at + 1}">${`<use href="#g${at}"/>`.repeat(2)}</g>`,
).join('');

function backups(): string[] {
  const wide = `[${'{},'.repeat(1000)}0],`;
  return [
    filled(HUGE_BYTES, ' '),
    filled(MAX_BACKUP_BYTES, '['),
    `[${filled(MAX_BACKUP_BYTES - 4, '0,')}0]`,
    `[${filled(MAX_BACKUP_BYTES - 4, wide)}0]`,
  ];
}

function skinFiles(): [file: string, text: string][] {
  return [
    ['skin.json', filled(HUGE_BYTES, ' ')],
    ['skin.json', filled(100_000, '[')],
    ['handset.svg', filled(HUGE_BYTES, ' ')],
    ['handset.svg', svgOf('<g>')],
    ['handset.svg', svgOf('<g/>')],
    ['handset.svg', `${SVG_START}<g id="g0"/>${DOUBLINGS}</svg>`],
  ];
}

function timeBackup(text: string): number {
  const start = performance.now();
  try {
    readBackup(text);
  } catch {
    return performance.now() - start;
  }
  throw new Error('A bad backup was taken.');
}

async function timeSkins(skinsFolder: string): Promise<number[]> {
  const times: number[] = [];
  for (const [file, text] of skinFiles()) {
    await writeFile(path.join(await installSkin(skinsFolder, 'bad'), file), text);
    const start = performance.now();
    const { handsets } = await readSkin(skinsFolder, 'bad');
    times.push(performance.now() - start);
    if (handsets.length > 0) throw new Error('A bad skin was taken.');
  }
  return times;
}

export async function refusalRows(): Promise<Row[]> {
  const skin = await inTemporaryFolder(timeSkins);
  return Object.entries({ backup: backups().map(timeBackup), skin }).map(([kind, times]) => ({
    name: `Refusing a huge or deep ${kind}, slowest of ${times.length}`,
    result: Math.max(...times),
    unit: 'ms',
    target: 1000,
  }));
}
