import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { openSuite } from '.';

const MB = 1024 * 1024;
const MANIFEST = 'META-INF/MANIFEST.MF';
const GAME = { [MANIFEST]: 'MIDlet-1: Game, /Icon.png, a.Main', 'a/Main.class': 'class' };

const zipOf = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([path, data]) => [
          path,
          typeof data === 'string' ? strToU8(data) : data,
        ]),
      ),
    ),
  );

/** Changes what the list of files says of one. */
function claiming(zip, path, { size, packedSize }) {
  const listing = zip.lastIndexOf(path) - 46;
  if (packedSize) zip.writeUInt32LE(packedSize, listing + 20);
  if (size) zip.writeUInt32LE(size, listing + 24);
  return zip;
}

describe('a suite', () => {
  test('has its names and its MIDlets', () => {
    const manifest = [
      'MIDlet-Name: Змейка',
      'MIDlet-Vendor: Us',
      'MIDlet-Version: 1.2',
      'MIDlet-Icon: /all.png',
      'MIDlet-1: Run, jump, ICON.PNG, a.Main',
      'MIDlet-2: , , a.Other',
    ].join('\n');
    const jar = zipOf({ ...GAME, [MANIFEST]: manifest, 'icon.png': '1', 'all.png': '2' });
    expect(openSuite(jar, strToU8('MIDlet-Jar-Size: 7'))).toMatchObject({
      name: 'Змейка',
      vendor: 'Us',
      version: '1.2',
      midlets: [
        { name: 'Run, jump', iconPath: 'icon.png', className: 'a/Main' },
        { name: 'Змейка', iconPath: 'all.png', className: 'a/Other' },
      ],
    });
  });

  test('finds a file by a near name, unless one has that very name', () => {
    const suite = openSuite(zipOf({ ...GAME, 'r/a.bin': 'small', 'r/A.bin': 'big', 'r/': '' }));
    const textOf = (path) => suite.entry(path) && Buffer.from(suite.entry(path)).toString();
    const paths = ['r/a.bin', '/r/A.bin', 'R/a.BIN', 'r/', 'constructor'];
    expect(paths.map(textOf)).toEqual(['small', 'big', 'small', null, null]);
    expect(suite.entry('r/a.bin')).toBe(suite.entry('/r/a.bin'));
  });

  test('starts a class that is named without its package, unless one has that very name', () => {
    const classOf = (files) =>
      openSuite(zipOf({ ...GAME, ...files }), strToU8('MIDlet-1: Game, , main')).midlets[0]
        .className;
    expect([{}, { 'main.class': 'class' }].map(classOf)).toEqual(['a/Main', 'main']);
  });

  test('opens with bytes before and after the zip', () => {
    const jar = Buffer.concat([Buffer.from('\r\n\r\n'), zipOf(GAME), Buffer.alloc(300)]);
    expect(openSuite(jar).name).toBe('Game');
  });

  test('does not give a file that is larger than it claims', () => {
    const jar = claiming(zipOf({ ...GAME, bomb: new Uint8Array(20 * MB) }), 'bomb', { size: 100 });
    expect(openSuite(jar).entry('bomb')).toBeNull();
  });
});

const FIVE = ['big1', 'big2', 'big3', 'big4', 'big5'];
const withFive = () => zipOf({ ...GAME, ...Object.fromEntries(FIVE.map((path) => [path, 'x'])) });

function withCount(count) {
  const jar = zipOf(GAME);
  jar.writeUInt16LE(count, jar.length - 12);
  return jar;
}

test.each([
  ['is empty', () => new Uint8Array()],
  ['is a web page', () => strToU8('<html>Not found</html>')],
  ['cut short', () => zipOf(GAME).subarray(0, 100)],
  ['desktop', () => zipOf({ [MANIFEST]: 'Main-Class: a.Main', 'a/Main.class': 'class' })],
  ['Android', () => zipOf({ 'AndroidManifest.xml': '', 'classes.dex': '' })],
  ['Symbian', () => Buffer.from('7a1a20100000000001020304', 'hex')],
  ['Symbian', () => Buffer.from('01020304123a001019040010', 'hex')],
  ['names no MIDlet', () => zipOf({ 'a/Main.class': 'class' })],
  ['a JAR inside', () => zipOf({ 'game.jar': zipOf(GAME) })],
  ['no Java program', () => zipOf({ 'photo.jpg': '' })],
  ['"a.Main", is missing', () => zipOf({ [MANIFEST]: GAME[MANIFEST] })],
  ['its manifest cannot be unpacked', () => claiming(zipOf(GAME), MANIFEST, { size: 1 })],
  ['This file is too large: the limit is 64 MB', () => new Uint8Array(64 * MB + 1)],
  ['A file in this JAR is too large', () => claiming(withFive(), 'big1', { size: 65 * MB })],
  [
    'the limit is 256 MB',
    () => FIVE.reduce((jar, path) => claiming(jar, path, { size: 60 * MB }), withFive()),
  ],
  ['the limit is 50000 files', () => withCount(50_001)],
  ['is damaged', () => withCount(3)],
  [
    'is damaged',
    () => FIVE.reduce((jar, path) => claiming(jar, path, { packedSize: 400 }), withFive()),
  ],
])('a file is refused with "%s"', (words, make) => {
  expect(() => openSuite(make())).toThrow(words);
});
