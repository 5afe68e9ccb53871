import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { startStores } from '../../test/support/memory-stores';
import { newGame } from '../../test/support/new-game';
import { PATHS } from '../library/paths';

const bytes = (...values) => Uint8Array.from(values);
const slot = (value) => ({ savedAt: value, picture: bytes(value), moment: bytes(value) });
const [MOTH, WASP] = [newGame('Moth'), newGame('Wasp')];
const { id, suite } = MOTH.facts;
const SKIN = 'skins/金色 2/skin.json';
const FIRST = 'before-import.1.json';

/** Everything that it holds is `mark`. */
async function played(mark, games = [MOTH], isWaiting = true) {
  const phone = await startStores();
  const { library, store, vault } = phone;
  store.changeSettings({ volume: mark });
  await store.flush();
  await vault.write(SKIN, bytes(mark));
  for (const game of games) {
    await library.addGame(game);
    await library.changeGame(game.facts.id, { playedMs: mark });
    for (const stores of [bytes(99), bytes(mark)]) await library.keepStores(game.facts.id, stores);
    if (isWaiting) await library.keepWaiting(game.facts.id, bytes(mark));
    await library.saveSlot(game.facts.id, 'quick', slot(mark));
    await library.keepPicture(game.facts.id, bytes(mark));
  }
  return phone;
}

const zipOf = async (...how) => (await (await played(...how)).exportZip()).zip;
const all = (mark) => Array(7).fill(mark);

async function marksOf({ library, store, vault }) {
  const { stores, waiting } = await library.openGame(id);
  return [
    store.settings.volume,
    (await library.listGames()).find((entry) => entry.id === id).playedMs,
    stores?.[0],
    waiting?.[0],
    (await library.loadSlot(id, 'quick'))?.savedAt,
    (await library.pictureOf(id))?.[0],
    (await vault.read(SKIN))?.[0],
  ];
}

test('an archive is a plain zip of everything, without spare, damaged or temporary files', async () => {
  const phone = await played(1);
  await phone.locker.write(`${PATHS.waiting(id)}.damaged-2004`, bytes(1));
  await phone.locker.write(`${PATHS.jar(id)}.tmp-12ab`, bytes(1));
  const { zip, leftOut } = await phone.exportZip();
  const { jar, stores, waiting, picture, entry } = PATHS;
  const games = [
    jar(id),
    stores(suite),
    waiting(id),
    PATHS.slot(id, 'quick'),
    picture(id),
    entry(id),
  ];
  const paths = ['backup.json', ...games.map((path) => `games/${path}`), SKIN];
  expect([Object.keys(unzipSync(zip)), leftOut]).toEqual([paths, []]);

  const other = await startStores();
  await other.importZip(zip);
  expect(await marksOf(await other.again())).toEqual(all(1));
  expect(other.news).toMatchObject([{ changed: [{ id }] }]);
});

test('an export takes the last good copy, names what has none, and still imports', async () => {
  const phone = await played(1, [MOTH, WASP]);
  for (const path of [PATHS.stores(suite), PATHS.jar(WASP.facts.id)])
    await phone.locker.write(path, bytes(0));
  await phone.vault.write('skins/gold/art.psd', bytes(0));
  const { zip, leftOut } = await phone.exportZip();
  expect(leftOut.join()).toMatch(/art\.psd has a name or a type.*jar is damaged.*has no JAR/);
  const other = await startStores();
  await other.importZip(zip);
  expect((await other.library.openGame(id)).stores).toEqual(bytes(99));
});

test('an import removes no game, copies no JAR, and is undone and redone', async () => {
  const phone = await played(1, [MOTH, WASP]);
  await phone.importZip(await zipOf(2, [MOTH, newGame('Gnat')]));
  expect(await marksOf(phone)).toEqual(all(2));
  expect((await phone.vault.list('imports')).join()).not.toMatch(/\.jar|incoming/);
  await phone.restore(FIRST);
  expect(await marksOf(phone)).toEqual(all(1));
  await phone.restore('before-import.2.json');
  expect(await marksOf(phone)).toEqual(all(2));
  expect(await phone.library.listGames()).toHaveLength(3);
});

test('a restore undoes the later imports too, and takes away saves that a game had not', async () => {
  const phone = await startStores();
  await phone.library.addGame(MOTH);
  await phone.importZip(await zipOf(3, [WASP]));
  await phone.importZip(await zipOf(4));
  await phone.restore(FIRST);
  expect(await marksOf(phone)).toEqual([2, 0, undefined, undefined, undefined, undefined, 4]);
});

test('a moment does not stay waiting over the record stores of a backup that has none', async () => {
  const phone = await played(1);
  await phone.importZip(await zipOf(2, [MOTH], false));
  expect(await phone.library.openGame(id)).toMatchObject({ stores: bytes(2), waiting: null });
  await phone.restore(FIRST);
  expect(await marksOf(phone)).toEqual(all(1));
});

test('the old phone writes nothing over an import, and the new one saves', async () => {
  const phone = await played(1);
  const { library } = phone;
  await phone.importZip(await zipOf(2));
  const late = [library.keepStores(id, bytes(7)), library.keepWaiting(id, bytes(7))];
  expect(library.unwrittenFiles().size).toBe(0);
  library.phoneHasStarted();
  await Promise.all(late);
  expect(await marksOf(phone)).toEqual(all(2));
  await library.keepStores(id, bytes(8));
  expect((await library.openGame(id)).stores).toEqual(bytes(8));
});

test('wherever an import is cut off, the next start has all of the old or all of the new', async () => {
  const zip = await zipOf(2);
  const seen = new Set();
  for (let changes = 0, isCut = true; isCut; changes++) {
    const phone = await played(1);
    phone.locker.changesLeft = changes;
    await phone.importZip(zip).catch(() => undefined);
    isCut = phone.locker.changesLeft < 0;
    phone.locker.changesLeft = Infinity;
    const next = await phone.again();
    const marks = await marksOf(next);
    seen.add(marks.join(''));
    expect(await next.vault.list('imports/incoming')).toEqual([]);
    if (marks[0] === 2) await next.restore(FIRST);
    expect(await marksOf(next)).toEqual(all(1));
  }
  expect([...seen]).toEqual(['1111111', '2222222']);
});

test('an import that is called off leaves nothing behind', async () => {
  const phone = await played(1);
  const before = new Map(phone.locker.files);
  const controller = new AbortController();
  const onProgress = (share) => share > 0.5 && controller.abort();
  const importing = phone.importZip(await zipOf(2, [WASP]), {
    signal: controller.signal,
    onProgress,
  });
  await expect(importing).rejects.toThrow('abort');
  expect(phone.locker.files).toEqual(before);
});

test.each(['My backup/', 'a\\b\\'])('one that was zipped again in %s imports', async (top) => {
  const files = Object.entries(unzipSync(await zipOf(2))).toReversed();
  const litter = ['__MACOSX/._backup.json', `${top}.DS_Store`, `${top}games/Thumbs.db`];
  const again = [
    ...files.map(([path, file]) => [top + path, file]),
    ...litter.map((path) => [path, bytes(1)]),
  ];
  const phone = await startStores();
  await phone.importZip(zipSync({ ...Object.fromEntries(again), [`${top}games/`]: bytes() }));
  expect(await marksOf(phone)).toEqual(all(2));
});

const zeros = (mebibytes) => new Uint8Array(mebibytes * 2 ** 20);

test.each([
  ['has no backup.json', { 'backup.json': undefined }],
  [
    'newer Candybar',
    { 'backup.json': strToU8('{"format":"candybar-backup","version":2}'), x: bytes() },
  ],
  ['newer Candybar', { [`games/${PATHS.entry(id)}`]: strToU8('{"format":2}') }],
  ['jar is damaged', { [`games/${PATHS.jar(id)}`]: bytes(1) }],
  ['has no JAR', { [`games/${PATHS.jar(id)}`]: undefined }],
  ['stores is damaged', { [`games/${PATHS.stores(suite)}`]: bytes(1) }],
  ['is too large', { [`games/${PATHS.entry(id)}`]: zeros(2) }],
  ['there twice', { 'skins/a/b.png': bytes(), 'skins/A/b.png': bytes() }],
  ...[
    'skins/../settings.json',
    '/skins/a/b.png',
    'skins/c:/a.png',
    'skins/a/nul.png',
    'skins/a/b.exe',
    'imports/1/changes.json',
  ].map((path) => ['no part of', { [path]: bytes() }]),
])('refuses an archive and says "%s" (%#)', async (cause, change) => {
  const files = Object.entries({ ...unzipSync(await zipOf(2)), ...change });
  const phone = await startStores();
  const zip = zipSync(Object.fromEntries(files.filter(([, file]) => file)));
  await expect(phone.importZip(zip)).rejects.toThrow(cause);
  expect(phone.locker.files.size).toBe(0);
});

test('a file that unpacks to more than it states is refused', async () => {
  const zip = Buffer.from(zipSync({ ...unzipSync(await zipOf(2)), 'skins/a/b.png': zeros(1) }));
  const SIZE_AT = { local: 22, central: 24 };
  zip.writeUInt32LE(10, zip.lastIndexOf('PK\x03\x04') + SIZE_AT.local);
  zip.writeUInt32LE(10, zip.lastIndexOf('PK\x01\x02') + SIZE_AT.central);
  await expect((await startStores()).importZip(zip)).rejects.toThrow('b.png is damaged');
});

test('with any byte changed, or cut short, it is refused or makes no difference', async () => {
  const zip = await zipOf(2);
  const harm = fc.record({ at: fc.nat(zip.length - 1), isCut: fc.boolean() });
  const property = fc.asyncProperty(harm, async ({ at, isCut }) => {
    const phone = await startStores();
    const harmed = isCut ? zip.slice(0, at) : zip.with(at, zip[at] ^ 0x55);
    const isTaken = await phone.importZip(harmed).then(Boolean, () => false);
    expect(isTaken ? await marksOf(phone) : [...phone.locker.files]).toEqual(isTaken ? all(2) : []);
  });
  await fc.assert(property, { numRuns: 60 });
});

test('what the library has been given can be written at once, by a page that is closing', async () => {
  const { library, locker, again } = await played(1);
  locker.changesLeft = 0;
  void library.keepStores(id, bytes(4));
  void library.keepStores(id, bytes(5));
  void library.keepWaiting(id, bytes(5));
  for (const [path, file] of library.unwrittenFiles()) locker.files.set(path, file);
  const opened = await (await again()).library.openGame(id);
  expect(opened).toMatchObject({ stores: bytes(5), waiting: bytes(5), damage: [] });
  locker.changesLeft = Infinity;
  await library.flush();
});
