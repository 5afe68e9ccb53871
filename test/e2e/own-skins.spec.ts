import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { decode } from 'fast-png';
import {
  editSkin,
  FIGMA_SVG,
  ILLUSTRATOR_SVG,
  installSkin,
  sampleBitmap,
} from '../support/own-skins';
import { Player } from './desktop/player';
import { copiedPicture } from './desktop/system';
import { expect, test, type Desktop } from './fixture';

const skinsOf = (desktop: Desktop, name = '') => path.join(desktop.userData, 'skins', name);

function pictureWidthOf({ handset }: Player): Promise<number> {
  return handset.getByRole('img').evaluate((picture: HTMLImageElement) => picture.naturalWidth);
}

test('a copy is edited in mid-game, broken, mended, and there at the next start', async ({
  desktop,
}) => {
  const player = await Player.at(desktop);
  await player.startMaze();
  const room = await player.step();
  const preferences = await player.app.openPreferences();
  await preferences.getByRole('button', { name: 'Copy Ruby' }).click();
  await expect(player.handset).toHaveAttribute('data-handset', 'own:my-ruby');

  const folder = skinsOf(desktop, 'my-ruby');
  await editSkin(folder, { glow: 'gold' });
  await expect(preferences.getByRole('row', { name: 'my-ruby/skin.json' })).toContainText(
    'glowIt must be a colour',
  );
  await expect(player.handset).toHaveAttribute('data-handset', 'ruby');

  await editSkin(folder, { glow: '#ffd700', name: 'Gold' });
  await expect(player.page.getByAltText('The Gold handset')).toBeVisible();
  await expect(preferences.getByRole('table')).toBeHidden();
  expect(await player.room()).toBe(room);

  await player.app.quit();
  const again = await Player.at(desktop);
  await expect(again.handset).toHaveAttribute('data-handset', 'own:my-ruby');
  expect(await pictureWidthOf(again)).toBeGreaterThan(0);
});

test('an edited picture shows at once, and runs and fetches nothing', async ({ desktop }) => {
  const file = path.join(await installSkin(skinsOf(desktop), 'gold'), 'handset.svg');
  const player = await Player.at(desktop);
  const preferences = await player.app.openPreferences();
  await preferences.getByRole('radio', { name: 'Mono' }).nth(1).click();
  await expect(player.handset).toHaveAttribute('data-handset', 'own:gold');

  const traces: string[] = [];
  player.page.on('request', (request) => traces.push(request.url()));
  player.page.on('console', (message) => traces.push(message.text()));
  const restless = `<script>console.log('ran'); fetch('/ran')</script>
    <style>@import url("/ran.css"); svg { background: url("/ran.png") }</style></svg>`;
  const svg = await readFile(file, 'utf8');
  await writeFile(file, svg.replace('</svg>', restless).replace('width="600"', 'width="601"'));
  await expect.poll(() => pictureWidthOf(player)).toBe(601);
  expect(traces.filter((trace) => /\bran\b/.test(trace))).toEqual([]);
});

const EXPORTS = [
  ["Illustrator's SVG", 'a.svg', ILLUSTRATOR_SVG],
  ["Figma's blur", 'a.svg', FIGMA_SVG],
  ['a JPEG', 'a.jpg', sampleBitmap('turned.jpg')],
  ['a WebP', 'a.webp', sampleBitmap('red.webp')],
] as const;

for (const [kind, image, contents] of EXPORTS) {
  test(`${kind} is shown, and is in a picture of the handset`, async ({ desktop }) => {
    const folder = await installSkin(skinsOf(desktop), 'red', { name: 'Red', image });
    await writeFile(path.join(folder, image), contents);
    const player = await Player.at(desktop);
    const preferences = await player.app.openPreferences();
    await preferences.getByRole('radio', { name: 'Red' }).click();
    await expect(player.handset).toHaveAttribute('data-handset', 'own:red');
    expect(await pictureWidthOf(player)).toBeGreaterThan(0);

    await player.app.clickMenu('handset-to-clipboard');
    await expect(player.page.getByText('Picture copied')).toBeVisible();
    const [red, green, blue, alpha] = decode(await copiedPicture(player.app)).data;
    expect(red).toBeGreaterThan(250);
    expect([green, blue, alpha]).toEqual([0, 0, 255]);
  });
}
