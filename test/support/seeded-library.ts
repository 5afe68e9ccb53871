// Puts many games in a library at once, far sooner than adding them would.
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { encode } from 'fast-png';
import { ENTRY_CODEC } from '../../common/library/codecs';
import { newEntry, type LibraryEntry } from '../../common/library/entry';
import { PATHS } from '../../common/library/paths';
import { newGame } from './new-game';

export type LibraryFiles = [path: string, bytes: Uint8Array][];

/** Coloured squares, different for each seed. */
export function patternPng(width: number, height: number, seed: number): Uint8Array {
  const square = Math.ceil(width / 8);
  const data = Uint8Array.from({ length: width * height * 3 }, (_, at) => {
    const [x, y] = [Math.floor(at / 3) % width, Math.floor(at / 3 / width)];
    const shade = (Math.floor(x / square) ^ Math.floor(y / square)) + 1;
    return shade * (seed * 7 + 23) * ((at % 3) + 1);
  });
  return encode({ width, height, data, channels: 3 });
}

export function entryOf(title: string, more: Partial<LibraryEntry> = {}): LibraryEntry {
  return { ...newEntry(newGame(title, more.version).facts, 0), ...more };
}

/** "Game 1" is the most recent. */
export function manyEntries(count: number): LibraryEntry[] {
  return Array.from({ length: count }, (_, at) =>
    entryOf(`Game ${at + 1}`, {
      icon: Buffer.from(patternPng(16, 16, at)).toString('base64'),
      addedAt: count - at,
      playedMs: (at % 7) * 600_000,
      isFavourite: at % 10 === 0,
    }),
  );
}

/** Each has a picture, and no JAR. */
export async function filesOf(entries: readonly LibraryEntry[]): Promise<LibraryFiles> {
  const picture = patternPng(128, 160, 1);
  const files: LibraryFiles = [];
  for (const entry of entries) {
    files.push([PATHS.entry(entry.id), await ENTRY_CODEC.write(entry)]);
    files.push([PATHS.picture(entry.id), picture]);
  }
  return files;
}

export async function seedFolder(userData: string, files: LibraryFiles): Promise<void> {
  for (const [name, bytes] of files) {
    const file = path.join(userData, 'games', name);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, bytes);
  }
}

/** The page must be at the phone's origin. */
export async function seedBrowser(page: Page, files: LibraryFiles): Promise<void> {
  const sent = files.map(([name, bytes]) => [name, Buffer.from(bytes).toString('latin1')] as const);
  await page.evaluate(async (texts) => {
    const opening = indexedDB.open('candybar-games');
    opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore('files'));
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const change = opening.result.transaction('files', 'readwrite');
    for (const [name, text] of texts) {
      const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
      change.objectStore('files').put(bytes, name);
    }
    await new Promise((resolve) => change.addEventListener('complete', resolve));
    opening.result.close();
  }, sent);
}
