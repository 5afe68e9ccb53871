import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { pathsIn } from './arguments';
import { listFiles } from './list-files';
import { Offers } from './offers';

const FILES = {
  'a/one.jar': 'One',
  'a/ONE.JAD': '',
  'a/two.jar': '',
  'a/second.jad': 'MIDlet-Jar-URL: http://example.org/Two.jar',
  'a/escape.jad': 'MIDlet-Jar-URL: ../b/three.jar',
  'b/three.jar': '',
  'b/deep/four.jar': '',
  'b/.hidden/five.jar': '',
};

let root = '';
const list = (...names: string[]) => listFiles(names.map((name) => path.join(root, name)));

beforeAll(async () => {
  root = await mkdtemp(path.join(tmpdir(), 'candybar-'));
  for (const [name, content] of Object.entries(FILES)) {
    await mkdir(path.dirname(path.join(root, name)), { recursive: true });
    await writeFile(path.join(root, name), content);
  }
  await symlink(root, path.join(root, 'b/circle'), 'junction');
});
afterAll(() => rm(root, { recursive: true }));

test.each([
  ['a/one.jar', 'ONE.JAD one.jar'],
  ['a/ONE.JAD a/one.jar', 'ONE.JAD one.jar'],
  ['a/two.jar', 'second.jad two.jar'],
  ['a/second.jad', 'second.jad two.jar'],
  ['a/escape.jad', 'escape.jad'],
  ['a/absent.jar', 'absent.jar'],
  ['b', 'b/deep/four.jar b/three.jar'],
  ['a/escape.jad b/three.jar', 'a/escape.jad b/three.jar'],
])('%s stands for %s', async (chosen, meant) => {
  const files = await list(...chosen.split(' '));
  expect(files.map((file) => file.path).toSorted()).toEqual(meant.split(' '));
});

test('an address gives its file once, and tells nothing of where that is', async () => {
  const offers = new Offers();
  const [file] = offers.offer(await list('a/one.jar'));
  expect(file).toEqual({
    path: 'one.jar',
    size: 3,
    url: expect.stringMatching(/^\/offered\/[\da-f-]{36}$/),
  });
  expect(await offers.take(`/offered/${path.join(root, 'a/one.jar')}`)).toBeNull();
  const content = await offers.take(file?.url ?? '');
  expect(content && (await text(content))).toBe('One');
  expect(await offers.take(file?.url ?? '')).toBeNull();
});

test('a command line names files by path or by address, among its switches', () => {
  const spaced = path.join(root, 'a b.jar');
  const args = ['--ozone-platform=x11', 'x.jar', pathToFileURL(spaced).href];
  const meant = [path.join(root, 'x.jar'), spaced];
  expect(pathsIn(['candybar', ...args], true, root)).toEqual(meant);
  expect(pathsIn(['electron', '--inspect=0', '.', ...args], false, root)).toEqual(meant);
});
