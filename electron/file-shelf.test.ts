import * as fs from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { afterEach, expect, test as base, vi } from 'vitest';
import { MAX_DOCUMENT_BYTES } from '../common/saves/copies';
import { SaveStore } from '../common/saves/store';
import { inTemporaryFolder } from '../test/support/temporary-folder';
import { FileShelf } from './file-shelf';
import { renamePatiently } from './replace-file';

vi.mock('./replace-file', { spy: true });
vi.mock('node:fs/promises', { spy: true });

afterEach(() => void vi.mocked(renamePatiently).mockReset());

const test = base.extend<{ folder: string; shelf: FileShelf }>({
  // oxlint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  folder: ({}, provide) => inTemporaryFolder((parent) => provide(path.join(parent, 'saves'))),
  shelf: ({ folder }, provide) => provide(new FileShelf(folder)),
});

test('a folder that is not there yet is empty', async ({ shelf }) => {
  await shelf.move('maze.json', 'aside.json');
  expect(await shelf.list()).toEqual([]);
  expect(await shelf.read('maze.json')).toBeUndefined();
});

test('writes, replaces and moves files, and leaves no others', async ({ shelf }) => {
  await shelf.write('maze.json', 'a longer first text');
  await shelf.write('maze.json', 'zweite Größe');
  await shelf.move('maze.json', 'aside.json');
  shelf.writeSync('maze.json', 'at logout');
  expect((await shelf.list()).toSorted()).toEqual(['aside.json', 'maze.json']);
  expect(await shelf.read('aside.json')).toBe('zweite Größe');
  expect(await shelf.read('maze.json')).toBe('at logout');
});

test('drops a byte-order mark', async ({ shelf }) => {
  await shelf.write('settings.json', '\uFEFF{}');
  expect(await shelf.read('settings.json')).toBe('{}');
});

test('reads UTF-16 of either byte order', async ({ shelf, folder }) => {
  const littleEndian = Buffer.from('\uFEFF{"handset":"größe"}', 'utf16le');
  fs.mkdirSync(folder);
  for (const bytes of [littleEndian, Buffer.from(littleEndian).swap16()]) {
    fs.writeFileSync(path.join(folder, 'settings.json'), bytes);
    expect(await shelf.read('settings.json')).toBe('{"handset":"größe"}');
  }
});

test('refuses to read what is too large or is no file', async ({ shelf, folder }) => {
  await shelf.write('huge.json', 'x'.repeat(MAX_DOCUMENT_BYTES + 1));
  fs.mkdirSync(path.join(folder, 'folder.json'));
  await expect(shelf.read('huge.json')).rejects.toThrow('It is too large');
  await expect(shelf.read('folder.json')).rejects.toThrow('It is not a file');
});

test('says so when a file is in the place of its folder', async ({ shelf, folder }) => {
  fs.writeFileSync(folder, '');
  await expect(shelf.list()).rejects.toThrow('A file is in the place of the saves folder');
  await expect(shelf.write('maze.json', '{}')).rejects.toThrow('A file is in the place');
});

test.for([
  ['ENOSPC', 'The disk is full'],
  ['EROFS', 'The disk is read-only'],
  ['EXOTIC', 'The system reported EXOTIC'],
] as const)('a write cut short by %s keeps the old file', async ([code, cause], { shelf }) => {
  await shelf.write('maze.json', 'good');
  vi.mocked(writeFile).mockImplementationOnce(async (file) => {
    fs.appendFileSync(file, 'ha');
    throw Object.assign(new Error('from the system'), { code });
  });
  await expect(shelf.write('maze.json', 'half')).rejects.toThrow(cause);
  expect(await shelf.read('maze.json')).toBe('good');
  await expect.poll(() => shelf.list()).toEqual(['maze.json']);
});

const SEVERAL = ['new.json', 'a.json', 'b.json'].map((fileName) => ({ fileName, text: 'new' }));

function contentsOf(folder: string) {
  const read = (name: string) => [name, fs.readFileSync(path.join(folder, name), 'utf8')];
  return Object.fromEntries(fs.readdirSync(folder).map(read));
}

test('writes several files in one step', async ({ shelf, folder }) => {
  await shelf.write('a.json', 'old');
  await shelf.writeAll(SEVERAL);
  expect(contentsOf(folder)).toEqual({ 'new.json': 'new', 'a.json': 'new', 'b.json': 'new' });
});

const OLD = { 'a.json': 'old a', 'b.json': 'old b', 'gone.json': 'old' };
const BATCH = [...SEVERAL, { fileName: 'gone.json', text: null }];
/** One for a new or removed file, and two for one that is replaced. */
const RENAMES = [0, 1, 2, 3, 4, 5];
const BUSY = Object.assign(new Error('busy'), { code: 'EBUSY' });

/** Lets so many renames through, and leaves the later ones to `instead`. */
async function withOldFiles(
  shelf: FileShelf,
  renames: number,
  instead: (from, to) => Promise<void>,
) {
  for (const [name, text] of Object.entries(OLD)) await shelf.write(name, text);
  vi.mocked(renamePatiently).mockImplementation(async (from, to) => {
    if (from.includes('journal') || renames-- > 0) fs.renameSync(from, to);
    else await instead(from, to);
  });
}

test.for(RENAMES)('puts every file back if rename %i fails', async (renames, { shelf, folder }) => {
  await withOldFiles(shelf, renames, () => {
    vi.mocked(renamePatiently).mockReset();
    throw BUSY;
  });
  await expect(shelf.writeAll(BATCH)).rejects.toThrow('Another program is using it');
  expect(contentsOf(folder)).toEqual(OLD);
});

test.for(RENAMES)(
  'after a kill at rename %i, the next start undoes it and says so',
  async (renames, { shelf, folder }) => {
    const never = new Promise<void>(() => undefined);
    await new Promise<void>((killed) => {
      void withOldFiles(shelf, renames, () => (killed(), never)).then(() => shelf.writeAll(BATCH));
    });
    vi.mocked(renamePatiently).mockReset();
    const store = await SaveStore.open(new FileShelf(folder), expect.unreachable);
    expect(store.startup().notices.map(String)).toEqual([
      expect.stringContaining('An import was cut off'),
    ]);
    expect(contentsOf(folder)).toEqual(OLD);
  },
);

test('an undoing that fails keeps its copies, and is finished before the next write', async ({
  shelf,
  folder,
}) => {
  await withOldFiles(shelf, 3, () => Promise.reject(BUSY));
  await expect(shelf.writeAll(BATCH)).rejects.toThrow('Another program is using it');
  expect(Object.values(contentsOf(folder))).toEqual(expect.arrayContaining(Object.values(OLD)));
  expect(() => shelf.writeSync('a.json', 'lost')).toThrow('an import is under way');

  vi.mocked(renamePatiently).mockReset();
  await shelf.write('b.json', 'later');
  expect(contentsOf(folder)).toEqual({ ...OLD, 'b.json': 'later' });
});

test('a start clears its own temporary files, and no other', async ({ shelf, folder }) => {
  const ours = [
    'a.json.tmp-0123456789abcdef',
    'a.json.tmp-incoming.tmp-12ab',
    'a.json.tmp-outgoing',
  ];
  for (const name of [...ours, 'a.json', 'a.json.tmp-mine']) await shelf.write(name, '');
  expect(await shelf.recover()).toBe(false);
  expect(fs.readdirSync(folder)).toEqual(['a.json', 'a.json.tmp-mine']);
});
