import { appendFile, mkdir, readFile, rename, rm, symlink, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, onTestFinished, test as base } from 'vitest';
import { HANDSETS, requireHandset } from '../../common/handsets';
import { ENGLISH, speak } from '../../common/language/words';
import { inLanguage, packOf } from '../../test/support/languages';
import { editSkin, installSkin } from '../../test/support/own-skins';
import { inTemporaryFolder } from '../../test/support/temporary-folder';
import { pictureFolderOf } from './addresses';
import { MAX_SKINS } from '../../common/skins/limits';
import { respondWithPicture } from './respond';
import { SkinFolder } from './skin-folder';

const test = base.extend<{ root: string; told: string[][]; skins: SkinFolder }>({
  // oxlint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  root: ({}, provide) => inTemporaryFolder((parent) => provide(path.join(parent, 'skins'))),
  // oxlint-disable-next-line no-empty-pattern -- As above.
  told: ({}, provide) => provide([]),
  async skins({ root, told }, provide) {
    const skins = new SkinFolder(root, ({ handsets, problems }) =>
      told.push([...handsets.map(({ name }) => name), ...problems.map(({ file }) => file)]),
    );
    await provide(skins);
    skins.close();
  },
});

const PATIENCE = { timeout: 10_000 };
const idsOf = (skins: SkinFolder) => skins.current.handsets.map(({ id }) => id);

test('reads the chosen skin first, and none takes an id of ours', async ({ root, skins }) => {
  for (const name of ['ruby', 'gold', '.git']) await installSkin(root, name);
  await writeFile(path.join(root, 'notes.txt'), '');
  for (const id of ['ruby', 'own:../skins/gold', 'own:gone']) await skins.readOne(id);
  expect(idsOf(skins)).toEqual([]);
  await skins.readOne('own:ruby');
  expect(idsOf(skins)).toEqual(['own:ruby']);
  await skins.readAllAndWatch();
  expect([idsOf(skins), skins.current.problems]).toEqual([['own:gold', 'own:ruby'], []]);
});

test('follows a skin through its whole life', async ({ root, skins, told }) => {
  const expectTold = (...names: string[]) =>
    expect.poll(() => told.at(-1), PATIENCE).toEqual(names);
  await skins.readAllAndWatch();
  const gold = await installSkin(root, 'gold');
  await expectTold('Mono');

  const file = path.join(gold, 'skin.json');
  const text = (await readFile(file, 'utf8')).replace('Mono', 'Gold');
  await writeFile(file, text.slice(0, 50));
  await expectTold('gold/skin.json');
  await writeFile(`${file}~`, text);
  await rename(`${file}~`, file);
  await expectTold('Gold');

  const { pictureUrl } = skins.current.handsets[0];
  await appendFile(path.join(gold, 'handset.svg'), '<!-- edited -->');
  await expect.poll(() => skins.current.handsets[0]?.pictureUrl, PATIENCE).not.toBe(pictureUrl);

  await rename(root, `${root}-old`);
  await installSkin(root, 'gold', { name: 'Replaced' });
  await expectTold('Replaced');
  await editSkin(gold, { name: 'Watched' });
  await expectTold('Watched');
  await rm(root, { recursive: true });
  await expectTold();
});

test('a linked folder is not followed', async ({ root, skins }) => {
  await mkdir(root);
  await symlink(
    await installSkin(path.dirname(root), 'outside'),
    path.join(root, 'gold'),
    'junction',
  );
  await skins.readAllAndWatch();
  expect(skins.current).toMatchObject({ handsets: [], problems: [{ file: 'gold' }] });
});

test('a file in the place of the folder is a problem, not a failure', async ({ root, skins }) => {
  await writeFile(root, '');
  await skins.readAllAndWatch();
  expect(skins.current.problems).toHaveLength(1);
  await expect(skins.copy(HANDSETS[0])).rejects.toThrow('A file is in the place of the skins');
});

test('reads no more than the limit, and copies no more', async ({ root, skins }) => {
  for (let at = 1; at <= MAX_SKINS; at++)
    await mkdir(path.join(root, `${at}`), { recursive: true });
  await installSkin(root, 'extra');
  await skins.readAllAndWatch();
  expect(idsOf(skins)).toEqual([]);
  expect(skins.current.problems.at(-1)?.cause).toContain('at most 200 skins');
  await expect(skins.copy(HANDSETS[0])).rejects.toThrow('There are 200 skins');
});

test.for(HANDSETS)('a copy of $name is whole, with its schema', async (ours, { root, skins }) => {
  const id = await skins.copy(ours);
  expect(skins.current.handsets).toEqual([
    { ...ours, id, name: `My ${ours.name}`, pictureUrl: expect.any(String) },
  ]);
  const read = (...parts: string[]) =>
    readFile(path.resolve(root, `my-${ours.id}`, ...parts), 'utf8');
  expect(await read(ours.image)).toBe(
    await read(path.resolve('assets/skins', ours.id), ours.image),
  );
  expect(await read(JSON.parse(await read('skin.json')).$schema)).toContain('"Candybar handset"');
});

test('a copy of a copy takes a new name', async ({ skins }) => {
  const first = await skins.copy(requireHandset('ruby'));
  await skins.copy(requireHandset(first, skins.current.handsets));
  expect(skins.current.handsets).toMatchObject([
    { id: 'own:my-ruby', name: 'My Ruby' },
    { id: 'own:my-ruby-2', name: 'My Ruby 2' },
  ]);
});

test('a copy is named in the language in use, and its id is the same in any', async ({ skins }) => {
  onTestFinished(() => speak(ENGLISH));
  speak(packOf('es'));
  const first = await skins.copy(requireHandset('ruby'));
  speak(packOf('zh-Hans'));
  await skins.copy(requireHandset(first, skins.current.handsets));
  await skins.copy(requireHandset('ruby'));
  expect(skins.current.handsets).toMatchObject([
    { id: 'own:my-ruby', name: 'Mi Ruby' },
    { id: 'own:my-ruby-2', name: 'Mi Ruby 2' },
    { id: 'own:my-ruby-3', name: '我的 Ruby 3' },
  ]);
});

test('a problem is told in a language that is chosen after it was found', async ({
  root,
  skins,
}) => {
  await installSkin(root, 'gold', { glow: 'gold' });
  await skins.readOne('own:gold');
  expect(inLanguage('ru', () => skins.current.problems)).toEqual([
    { file: 'gold/skin.json', field: 'glow', cause: 'Нужен цвет, например "#ff8800".' },
  ]);
});

test('serves a good skin’s picture, inert, and nothing else', async ({ root, skins }) => {
  const name = 'Größe #1 & 100%';
  const file = path.join(await installSkin(root, name), 'handset.svg');
  await skins.readOne(`own:${name}`);
  expect(pictureFolderOf(`app://candybar${skins.current.handsets[0].pictureUrl}`)).toBe(name);

  const response = await respondWithPicture(skins, name);
  expect(await response.text()).toBe(await readFile(file, 'utf8'));
  expect(Object.fromEntries(response.headers)).toEqual({
    'content-type': 'image/svg+xml',
    'content-security-policy': expect.stringMatching(/^default-src 'none';.* sandbox$/),
    'x-content-type-options': 'nosniff',
  });

  await rename(file, path.join(root, 'outside.svg'));
  await symlink(path.join(root, 'outside.svg'), file);
  for (const asked of [name, '..', '']) {
    expect((await respondWithPicture(skins, asked)).status).toBe(404);
  }
});
