// Checks for an unpacked copy of the app, whichever package it came from.
import assert from 'node:assert/strict';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { runPlaywright } from '../support/runners';

export interface Contents {
  required: string[];
  /** Files whose names change from one build to the next. */
  allowed: RegExp[];
}

export const APP_CONTENTS: Contents = {
  required: [
    'LICENSE',
    'package.json',
    'dist/main/index.js',
    'dist/main/licences/packages.md',
    'dist/preload/index.cjs',
    'dist/web/index.html',
    'dist/web/preferences.html',
    'dist/web/licences/fonts.txt',
    'dist/web/licences/sound.md',
    'dist/web/licences/packages.md',
  ],
  allowed: [
    /^dist\/main\/chunks\/[^/]+\.js$/,
    /^dist\/web\/assets\/[^/]+\.(js|css|svg|png|jar|sf2)$/,
    /^dist\/web\/licences\/[^/]+$/,
  ],
};

/** Every file under a folder, by its path from there, with forward slashes. */
export async function filesIn(folder: string): Promise<string[]> {
  return (await readdir(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => path.relative(folder, path.join(parentPath, name)))
    .map((file) => file.replaceAll(path.sep, '/'));
}

export async function checkContents(folder: string, contents: Contents): Promise<void> {
  const { required, allowed } = contents;
  const files = await filesIn(folder);
  const missing = required.filter((file) => !files.includes(file));
  const unneeded = files.filter(
    (file) => !required.includes(file) && !allowed.some((pattern) => pattern.test(file)),
  );
  assert.deepEqual({ missing, unneeded }, { missing: [], unneeded: [] });
}

export function playSmokeTest(appFolder: string): void {
  runPlaywright(['smoke.spec.ts'], { CANDYBAR_APP: appFolder });
}
