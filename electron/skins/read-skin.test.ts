import { mkdir, rename, rm, symlink, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { encode } from 'fast-png';
import { expect, test as base } from 'vitest';
import { editSkin, ILLUSTRATOR_SVG, installSkin, sampleBitmap } from '../../test/support/own-skins';
import { inTemporaryFolder } from '../../test/support/temporary-folder';
import { MAX_BITMAP_BYTES, MAX_SKIN_BYTES, MAX_SVG_BYTES } from '../../common/skins/limits';
import { describeProblem } from '../../common/skins/read-skin';
import { readSkin } from './read-skin';

const test = base.extend<{ gold: string }>({
  // oxlint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  gold: ({}, provide) =>
    inTemporaryFolder(async (skins) => provide(await installSkin(skins, 'gold'))),
});

async function read(folder: string) {
  const { handsets, problems } = await readSkin(path.dirname(folder), path.basename(folder));
  return { handsets, problems: problems.map((one) => ({ ...one, cause: String(one.cause) })) };
}

const svg = (inner: string, size = 'viewBox="0 0 600 1180"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${inner}</svg>`;
const png = (width: number, height: number) =>
  encode({ width, height, channels: 1, data: new Uint8Array(width * height) });

/** Each group draws the one before it twice. */
const doublings = Array.from(
  { length: 30 },
  (_, at) => `<g id="g${at + 1}"><use href="#g${at}"/><use href="#g${at}"/></g>`,
);

/** Each entity stands for the one before it twice. */
const laughs = Array.from({ length: 30 }, (_, at) => `<!ENTITY e${at + 1} "&e${at};&e${at};">`);
const declaring = (entities: string, inner: string) => `<!DOCTYPE svg [${entities}]>${svg(inner)}`;

async function readWith(folder: string, file: string, contents: string | Uint8Array) {
  if (file !== 'skin.json') await editSkin(folder, { image: file });
  await writeFile(path.join(folder, file), contents);
  return read(folder);
}

test.for([
  ['a.png', png(60, 118)],
  ['A.PNG', png(601, 1180)],
  ['a.svg', `\uFEFF<?xml version="1.0"?>\r\n<!DOCTYPE svg>\r\n<!-- mine -->${svg('')}`],
  ['a.svg', svg('<image href="data:image/png;base64,"/>', 'width="300px" height="590"')],
  ['a.jpg', sampleBitmap('red.jpg')],
  ['a.jpeg', sampleBitmap('progressive.jpg')],
  ['A.JPG', sampleBitmap('turned.jpg')],
  ['a.webp', sampleBitmap('red.webp')],
  ['a.webp', sampleBitmap('lossy.webp')],
  ['a.webp', sampleBitmap('clear.webp')],
  ['a.svg', ILLUSTRATOR_SVG],
  ['a.svg', declaring('<!ENTITY unused SYSTEM "b.txt">', '<title>R&amp;D</title>')],
])('takes a good %s (%#)', async ([file, contents], { gold }) => {
  expect(await readWith(gold, file, contents)).toMatchObject({
    handsets: [{ id: 'own:gold', image: file }],
    problems: [],
  });
});

test.for<[string, string, string | Uint8Array]>([
  ['skin.json', 'is empty', ''],
  ['skin.json', 'is not valid JSON', '{"version": 1, "na'],
  ['skin.json', 'must be an object', '[]'],
  ['skin.json', 'is not text in UTF-8', Buffer.from('\uFEFF{}', 'utf16le')],
  ['skin.json', 'is nested more than 32 deep', '['.repeat(MAX_SKIN_BYTES)],
  ['skin.json', 'is larger than 128 KiB', ' '.repeat(MAX_SKIN_BYTES + 1)],
  ['a.svg', 'is not a whole SVG (line 2: unclosed tag: g)', svg('\n<g>').replace('</svg>', '')],
  ['a.svg', 'undefined entity', declaring('<!ENTITY a "b">', '&c;')],
  ['a.svg', '"a", that is not plain text', declaring('<!ENTITY a SYSTEM "b.txt">', '&a;')],
  ['a.svg', '"a", that is not plain text', declaring('<!ENTITY a "<g/>">', '&a;')],
  ['a.svg', '"a", that is not plain text', declaring('<!ENTITY a "&#60;g/>">', '&a;')],
  ['a.svg', '"p", that is not plain text', declaring('<!ENTITY % p "b"><!ENTITY a "b">', '&a;')],
  ['a.svg', 'declared once', declaring('<!-- <!ENTITY a "b"> --><!ENTITY a "c">', '&a;')],
  ['a.svg', '"e1", that is not plain', declaring(`<!ENTITY e0 "ha">${laughs.join('')}`, '&e30;')],
  ['a.svg', 'more than 1 MiB', declaring(`<!ENTITY a "${'a'.repeat(1e5)}">`, '&a;'.repeat(1e5))],
  ['a.svg', 'refers to "b.png"', declaring('<!ENTITY a "b.png">', '<image href="&a;"/>')],
  ['a.svg', 'is not an SVG', '<html></html>'],
  ['a.svg', 'is not text', png(60, 118)],
  ['a.svg', 'needs a viewBox', svg('', 'width="100%"')],
  ['a.svg', 'refers to "../photo.png"', svg('<image href="../photo.png"/>')],
  ['a.svg', 'is nested more than 64 deep', svg('<g>'.repeat(100_000))],
  ['a.svg', 'is nested more than 64 deep', svg('<g id="a"><use href="#a"/></g>')],
  ['a.svg', 'draws more than 20,000 elements', svg(doublings.join(''))],
  ['a.svg', 'is larger than 2 MiB', svg(' '.repeat(MAX_SVG_BYTES))],
  ['a.png', 'is not a PNG', svg('')],
  ['a.png', 'is cut short', png(60, 118).slice(0, -5)],
  ['a.png', 'is 1×4097 pixels', png(1, 4097)],
  ['a.png', 'is larger than 8 MiB', new Uint8Array(MAX_BITMAP_BYTES + 1)],
  ['a.jpg', 'is not a JPEG', png(60, 118)],
  ['a.jpg', 'is not a JPEG', ''],
  ['a.jpg', 'is cut short', sampleBitmap('red.jpg').subarray(0, -5)],
  ['a.jpg', 'is a damaged JPEG', Buffer.from('ffd8ffe0ffffffd9', 'hex')],
  ['a.webp', 'is not a WebP', sampleBitmap('red.jpg')],
  ['a.webp', 'is cut short', sampleBitmap('lossy.webp').subarray(0, -5)],
])('says that %s %s', async ([file, cause, contents], { gold }) => {
  expect(await readWith(gold, file, contents)).toEqual({
    handsets: [],
    problems: [{ file: `gold/${file}`, field: null, cause: expect.stringContaining(cause) }],
  });
});

test('a picture of another shape is refused', async ({ gold }) => {
  const cause = 'It is 100×100, which is not in the proportions of 600×1180.';
  expect((await readWith(gold, 'a.png', png(100, 100))).problems).toEqual([
    { file: 'gold/skin.json', field: 'image', cause },
  ]);
});

test.for(['skin.json', 'handset.svg'])('%s must be an ordinary file', async (name, { gold }) => {
  const [file, outside] = [path.join(gold, name), path.join(gold, '..', name)];
  const problem = async () => (await read(gold)).problems.map(describeProblem);
  await rename(file, outside);
  expect(await problem()).toEqual([`gold/${name}: It is missing.`]);
  await symlink(outside, file);
  expect(await problem()).toEqual([expect.stringContaining(`gold/${name}: It is a link`)]);
  await rm(file);
  await mkdir(file);
  expect(await problem()).toEqual([`gold/${name}: It is not a file.`]);
});
