import { readFileSync } from 'node:fs';
import { BlobWriter, Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js';
import fc from 'fast-check';
import { decode, encode } from 'fast-png';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import type { Finding } from '../../../common/library/adding';
import { gameFactsSchema } from '../../../common/library/entry';
import { jarFile } from '../../../test/java/altered-jars';
import { findGames } from './find-games';

type Content = Uint8Array | string;
type Files = Record<string, Content>;

const bytesOf = (content: Content) => (typeof content === 'string' ? strToU8(content) : content);
const hex = (digits: string) => Buffer.from(digits, 'hex');
const zipOf = (files: Files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, file]) => [name, bytesOf(file)])));

const CLASSES = unzipSync(readFileSync(jarFile('Tiny')));
const jarWith = (manifest: Content, more: Files = {}) =>
  zipOf({ ...CLASSES, 'META-INF/MANIFEST.MF': manifest, ...more });
const jar = (name: string) => jarWith(`MIDlet-Name: ${name}\nMIDlet-1: ${name}, , Tiny\n`);
const GAME = jar('Game');
/** The vendor shows which JAD was used. */
const jad = (vendor: string, url = 'nowhere.jar') =>
  `MIDlet-Vendor: ${vendor}\nMIDlet-Jar-URL: ${url}\n`;

async function find(files: Files): Promise<Finding[]> {
  const sources = Object.entries(files).map(([path, content]) => {
    const blob = new Blob([Buffer.from(content)]);
    const opened = [blob];
    return { path, size: blob.size, open: () => Promise.resolve(opened.pop() ?? new Blob()) };
  });
  const findings = [];
  for await (const finding of findGames(sources)) findings.push(finding);
  return findings;
}

async function linesOf(files: Files): Promise<string[]> {
  return (await find(files)).flatMap((finding) => {
    if (finding.kind === 'other') return [];
    if (finding.kind === 'skipped') return `${finding.path}: ${finding.cause}`;
    const { title, vendor } = gameFactsSchema.parse(finding.game.facts);
    return vendor ? `${title} by ${vendor}` : title;
  });
}

async function factsOf(files: Files) {
  const [finding] = await find(files);
  if (finding?.kind !== 'game') throw new Error(JSON.stringify(finding));
  return gameFactsSchema.parse(finding.game.facts);
}

describe('a JAD', () => {
  const utf16 = Buffer.from(`\ufeff${jad('Us', 'game.jar')}`, 'utf16le');
  test.each<[string, string, Content]>([
    ['of the same name', 'game.jad', jad('Us')],
    ['in another letter case', 'GAME.JAD', jad('Us')],
    ['saved as text', 'game.jad.txt', jad('Us')],
    ['with a BOM, CRLF and blank lines', 'game.jad', '\ufeff\r\n\r\nMIDlet-Vendor: Us\r\n\r\n'],
    ['with a wrong size', 'game.jad', `${jad('Us')}MIDlet-Jar-Size: 1`],
    ['that ends in a NUL and a Ctrl+Z', 'game.jad', 'MIDlet-Vendor: Us\0\x1a'],
    ['with indented lines', 'game.jad', '  MIDlet-Jar-Size: 1\n  MIDlet-Vendor: Us'],
    ['naming its JAR in another case', 'x.jad', jad('Us', 'GAME.Jar')],
    ['with a web address', 'x.jad', jad('Us', 'http://example.org/a/g%61me.jar?id=1')],
    ['with the JAR in its query', 'x.jad', jad('Us', 'http://example.org/get?f=game.jar&a=b')],
    ['with a Windows path', 'x.jad', jad('Us', 'C:\\Games\\game.jar')],
    ['in UTF-16', 'x.jad', utf16],
    ['in big-endian UTF-16 with no mark', 'x.jad', Buffer.from(utf16.subarray(2)).swap16()],
    ['in another folder', 'jads/game.jad', jad('Us')],
  ])('%s goes with its JAR', async (_, name, content) => {
    const files = { 'game.jar': GAME, 'game.sav': '', 'other.jar': jar('Other'), [name]: content };
    expect(await linesOf(files)).toEqual(['Game by Us', 'Other']);
  });

  test('looks in its own folder first', async () => {
    const files = {
      'a/game.jar': jar('A'),
      'b/game.jar': jar('B'),
      'b/x.jad': jad('Bee', 'game.jar'),
      'a/game.jad': jad('Ay'),
    };
    expect(await linesOf(files)).toEqual(['A by Ay', 'B by Bee']);
  });

  test('goes with the only JAR, unless it is another game’s', async () => {
    expect(await linesOf({ 'game (1).jar': GAME, 'x.jad': jad('Us') })).toEqual(['Game by Us']);
    expect(await linesOf({ 'game.jar': GAME, 'x.jad': 'MIDlet-Name: Other' })).toEqual([
      'Game',
      expect.stringMatching(/^x.jad: .*its JAR is not with it/),
    ]);
  });

  test('that would keep its JAR from starting is left out', async () => {
    expect(await linesOf({ 'game.jar': GAME, 'game.jad': 'MIDlet-1: X, , Absent' })).toEqual([
      'Game',
      expect.stringMatching(/^game.jad: .*left out/),
    ]);
  });

  test('may alone name the MIDlet, of a JAR in a zip too', async () => {
    const [bare, descriptor] = [jarWith('Manifest-Version: 1.0'), 'MIDlet-1: Named, , Tiny'];
    expect(await linesOf({ 'a.jar': bare, 'a.jad': descriptor })).toEqual(['Named']);
    const zipped = zipOf({ 'a.jar': bare });
    expect(await linesOf({ 'a.zip': zipped, 'a.jad': descriptor })).toEqual(['Named']);
  });
});

describe('a JAR', () => {
  test.each([
    'game.zip',
    'game.jar.zip',
    'game_jar',
    'game',
    'game.bin',
    'game.jar.txt',
    '游戏.JAR',
  ])('called %s is found in a folder', async (name) => {
    expect(await linesOf({ [`f/${name}`]: GAME, 'f/readme.txt': 'Hello' })).toEqual(['Game']);
  });

  test('may break a line of its manifest inside a letter', async () => {
    const line = Buffer.from('MIDlet-1: Змейка, , Tiny');
    const manifest = Buffer.concat([line.subarray(0, 13), strToU8('\r\n '), line.subarray(13)]);
    expect(await linesOf({ 'a.jar': jarWith(manifest) })).toEqual(['Змейка']);
  });

  // The bytes are iconv's.
  test.each([
    ['Змейка', 'c7ece5e9eae0'],
    ['ТЕТРИС', 'd2c5d2d0c8d1'],
    ['Морской бой 2', 'cceef0f1eaeee920e1eee92032'],
    ['贪吃蛇', 'ccb0b3d4c9df'],
    ['魔塔', 'c4a7cbfe'],
    ['五子棋2', 'cee5d7d3c6e532'],
    ['Größe', '4772f6df65'],
    ['Café ©', '436166e920a9'],
    ['لعبة 🐍', 'd984d8b9d8a8d8a920f09f908d'],
  ])('may be called %s, in its own code page', async (title, digits) => {
    const manifest = Buffer.concat([strToU8('MIDlet-1: '), hex(digits), strToU8(', , Tiny')]);
    expect(await linesOf({ 'a.jar': jarWith(manifest) })).toEqual([title]);
  });

  test('of several MIDlets is one game, under the suite’s name', async () => {
    const manifest = 'MIDlet-Name: Pack\nMIDlet-1: One, , Tiny\nMIDlet-2: Two, , Tiny';
    expect(await linesOf({ 'a.jar': jarWith(manifest) })).toEqual(['Pack']);
  });

  test('goes by its suite’s name, without what a tool added', async () => {
    const manifest = 'MIDlet-Name: Moles Midlet Suite\nMIDlet-1: startup, , Tiny';
    expect(await linesOf({ 'a.jar': jarWith(manifest) })).toEqual(['Moles']);
  });

  test('has its screen guessed, its long name cut and its icon made small', async () => {
    const data = new Uint8Array(96 * 48 * 3).map((_, at) => [200, 100, 50][at % 3] ?? 0);
    const icon = encode({ width: 96, height: 48, channels: 3, data });
    const manifest = `MIDlet-1: ${'x'.repeat(999)}, /i.png, Tiny`;
    const facts = await factsOf({ 'a_128x160.jar': jarWith(manifest, { 'i.png': icon }) });
    expect(facts.guessed.screen).toEqual({ width: 128, height: 160 });
    const small = decode(Buffer.from(facts.icon ?? '', 'base64'));
    expect([small.width, small.height, ...small.data.slice(-4)]).toEqual([
      48, 24, 200, 100, 50, 255,
    ]);
    expect((await factsOf({ 'a.jar': jarWith(manifest, { 'i.png': 'junk' }) })).icon).toBeNull();
  });
});

test.each<[string, Content, string]>([
  ['lone.jad', jad('Us', 'http://example.org/a.jar'), 'its JAR is not with it'],
  ['tool.jar', jarWith('Main-Class: Tiny', { 'lib/a.jar': GAME }), 'desktop computer'],
  ['app.apk', zipOf({ 'AndroidManifest.xml': '', 'assets/a.jar': GAME }), 'Android'],
  ['app.sisx', hex('7a1a201000000000'), 'Symbian'],
  ['half.jar', GAME.subarray(0, 400), 'cut short'],
  ['half.jar.crdownload', GAME.subarray(0, 400), 'cut short'],
  ['empty.jar', '', 'empty'],
  ['page.jar', '<!DOCTYPE html><title>Not found</title>', 'web page'],
  ['games.rar', 'Rar!\x1a\x07', 'RAR'],
  ['photos.zip', zipOf({ 'a.png': '' }), 'no Java program'],
])('%s gets one line that names the cause', async (name, content, cause) => {
  const files = { [`f/${name}`]: content, 'f/cover.png': '', 'f/notes': 'Hi', 'f/._a.jar': '' };
  expect(await linesOf(files)).toEqual([expect.stringMatching(`^f/${name}: .*${cause}`)]);
});

describe('a zip', () => {
  async function zipNamed(name: Uint8Array, password?: string) {
    const writer = new ZipWriter(new BlobWriter(), { useWebWorkers: false, password });
    const options = {
      useUnicodeFileNames: false,
      encodeText: (text: string) => (text ? name : undefined),
    };
    await writer.add('name', new Uint8ArrayReader(GAME), options);
    return new Uint8Array(await (await writer.close()).arrayBuffer());
  }

  test('holds folders, JADs and more zips', async () => {
    const inner = zipOf({ 'b.jar': jar('B'), 'b.jad': jad('Bee'), '__MACOSX/._b.jar': 'x' });
    const zip = zipOf({ 'x\\a.jar': jar('A'), 'x/in.zip': inner, 'bad.jar': 'x', 'a.nfo': '' });
    expect(await linesOf({ 'all.zip': zip })).toEqual([
      'A',
      'B by Bee',
      'all.zip/bad.jar: This file is not a JAR.',
    ]);
  });

  test.each([
    ['Змейка', '87aca5a9aaa0'],
    ['贪吃蛇', 'ccb0b3d4c9df'],
    ['Größe', '477294e165'],
    ['蛇', 'e89b87'],
  ])('may name a file %s with no flag', async (stem, digits) => {
    const zip = await zipNamed(Buffer.concat([hex(digits), strToU8('.jar')]));
    expect((await factsOf({ 'a.zip': zip })).fileName).toBe(`${stem}.jar`);
  });

  test('is refused if it is locked, too deep or a bomb', async () => {
    const locked = await zipNamed(strToU8('a.jar'), 'secret');
    expect(await linesOf({ 'a.zip': locked })).toEqual([expect.stringContaining('password')]);
    const deep = [1, 2, 3, 4, 5].reduce((zip) => zipOf({ 'z.zip': zip }), GAME);
    expect(await linesOf({ 'a.zip': deep })).toEqual([expect.stringContaining('inside 4 zips')]);

    const claiming = (size: number) => {
      const zip = Buffer.from(zipOf({ 'a.zip': new Uint8Array(1e6) }));
      zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
      return { 'a.zip': zip };
    };
    expect(await linesOf(claiming(2e9))).toEqual([expect.stringContaining('far more')]);
    expect(await linesOf(claiming(10))).toEqual([expect.stringContaining('damaged')]);
  });

  test('with any byte changed says something, and its progress only goes on', async () => {
    const zip = zipOf({ 'a.jar': GAME, 'a.jad': jad('Us'), 'in.zip': zipOf({ 'b.jar': GAME }) });
    const damage = fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(255), async (at, byte) => {
      const findings = await find({ 'a.zip': zip.with(at, byte), 'z.jar': GAME });
      const shares = findings.map(({ share }) => share);
      expect(shares).toEqual(shares.toSorted((a, b) => a - b));
      expect(findings.length).toBeGreaterThan(1);
      expect(findings.at(-1)).toMatchObject({ kind: 'game', share: 1 });
    });
    await fc.assert(damage, { seed: 14, numRuns: 40 });
  });
});
