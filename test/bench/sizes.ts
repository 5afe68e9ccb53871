import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { LANGUAGES } from '../../common/language/languages';
import type { Row } from './measure';

const TAGS = LANGUAGES.map(({ tag }) => tag).join('|');

const BUNDLES: [name: string, files: RegExp][] = [
  ["the engine's worker", /^web\/assets\/worker-.*\.js$/],
  ["the GIF's worker, loaded when needed", /^web\/assets\/gif-worker-.*\.js$/],
  ['the worker that adds games, loaded when needed', /^web\/assets\/add-worker-.*\.js$/],
  ['the Java runtime and its fonts, loaded when needed', /^web\/assets\/java-.*\.js$/],
  [
    'the languages and their fonts, of which one is loaded',
    new RegExp(`^web/assets/(${TAGS})-.*\\.js$`),
  ],
  [
    "the pages' scripts and styles",
    new RegExp(`^web/assets/(?!((gif-|add-)?worker|java|${TAGS})-).*\\.(js|css)$`),
  ],
  ["the handsets' pictures", /^web\/assets\/handset-.*\.svg$/],
  ['the main process and the preload', /^(main\/index\.js|preload\/index\.cjs)$/],
  ['all of the desktop app', /^(main|preload|web)\//],
];

/** Of the production build, not compressed. */
export function sizeRows(): Row[] {
  const files = readdirSync('dist', { recursive: true, encoding: 'utf8' })
    .map((file) => ({ name: file.replaceAll(path.sep, '/'), stats: statSync(`dist/${file}`) }))
    .filter(({ stats }) => stats.isFile());
  return BUNDLES.map(([title, pattern]) => ({
    name: `Size of ${title}`,
    result:
      files.reduce((sum, { name, stats }) => sum + (pattern.test(name) ? stats.size : 0), 0) / 1000,
    unit: 'kB',
  }));
}
