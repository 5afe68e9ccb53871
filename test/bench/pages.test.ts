import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { check } from 'prettier';
import { expect, test, vi } from 'vitest';
import { inTemporaryFolder } from '../support/temporary-folder';
import { PAGES, writePage } from './pages';
import { measurePart } from './parts';

const marked = (name, inner) => `<!-- bench:${name} -->\n\n${inner}\n\n<!-- /bench -->\n`;
const row = (name, result, more) => ({ name, result, unit: 'ms', ...more });

function written(page, measured) {
  return inTemporaryFolder(async (folder) => {
    const file = path.join(folder, 'page.md');
    await writeFile(file, page);
    await writePage(file, { machine: 'Abacus', measured });
    return readFile(file, 'utf8');
  });
}

test('only what is between markers changes, and a missed target is marked', async () => {
  const page = (machine, app) =>
    ['# Speed\n', marked('machine', machine), 'Method.\n', marked('app', app)].join('\n');
  const measured = [
    { part: 'load', rows: [row('Load', 400, { target: 400 }), row('Blank', 0.12345)] },
    { part: 'play', rows: [row('Play', 98, { target: 99, atLeast: true })] },
    { part: 'sizes', rows: [row('Elsewhere', 1)] },
  ];
  const table = [
    '| Measurement | Result           | Target |',
    '| ----------- | ---------------- | ------ |',
    '| Load        | 400 ms           | ≤ 400  |',
    '| Blank       | 0.123 ms         |        |',
    '| Play        | 98 ms **missed** | ≥ 99   |',
  ].join('\n');
  expect(await written(page('Old', 'Old'), measured)).toBe(
    page('Measured in one run on: Abacus.', table),
  );
});

test('a scene’s figures lie side by side, apart from a game’s other figures', async () => {
  const frame = (column, result) => row('', result, { target: 1, cell: { scene: 'Map', column } });
  const rows = [frame('Mono', 0.5), frame('Ruby', 2), row('Hint', 3, { target: 4 }), row('Won', 5)];
  const text = await written(marked('frames', '') + marked('games', ''), [{ part: 'maze', rows }]);
  expect(text.replaceAll(/ +/g, ' ').match(/^\| \w.*/gm)).toEqual([
    '| Scene | Mono | Ruby | Target |',
    '| Map | 0.5 ms | 2 ms **missed** | ≤ 1 |',
    '| Measurement | Result | Target |',
    '| Hint | 3 ms | ≤ 4 |',
  ]);
});

test('a part that fails is named, with its cause, and costs no other its figures', async () => {
  const logged = vi.spyOn(console, 'error').mockReturnValue();
  const cause = new Error('No display.');
  const text = await written(marked('headlines', 'Old'), [
    await measurePart('window', () => Promise.reject(cause)),
    await measurePart('load', () => [row('Load', 7, { isHeadline: true }), row('Detail', 8)]),
  ]);
  expect(logged).toHaveBeenCalledExactlyOnceWith('The part "window" failed.', cause);
  expect(text).toMatch(/Load +\| 7 ms.*Not measured in this run: `window`\./s);
  expect(text).not.toMatch(/Old|Detail/);
  logged.mockRestore();
});

test.each(PAGES)('%s has no figure but the bench’s, and stays as Prettier likes', async (file) => {
  const text = await written(await readFile(file, 'utf8'), []);
  expect(text).toContain('Abacus');
  expect(text).not.toMatch(/\| Target/);
  expect(await check(text, { filepath: file })).toBe(true);
});
