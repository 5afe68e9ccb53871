// Own handsets in a browser.
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { zipSync } from 'fflate';
import { editSkin, installSkin } from '../support/own-skins';
import { expect, test } from './phone-page';

const addFolder = (page, folder) => page.locator('input[data-add-folder]').setInputFiles(folder);
const pictureOf = (page, name) => page.getByAltText(`The ${name} handset`);
const widthOf = (picture) => picture.evaluate(({ naturalWidth }) => naturalWidth);

test('a folder becomes the handset, outlasts a reload, and can be pictured and removed', async ({
  phone,
  page,
}, info) => {
  await phone.open();
  await addFolder(page, await installSkin(info.outputPath(), 'золото', { name: 'Gold' }));
  await expect(pictureOf(page, 'Gold')).toBeVisible();
  await page.reload();
  expect(await widthOf(pictureOf(page, 'Gold'))).toBeGreaterThan(0);

  await phone.tool('Screenshot').click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'Save picture of handset' }).click();
  expect((await download).suggestedFilename()).toMatch(/png$/);

  await phone.tool('Preferences').click();
  await page.getByRole('tab', { name: 'Handsets' }).click();
  await page.getByRole('button', { name: 'Remove Gold' }).click();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(page.getByText('Gold is removed.')).toBeVisible();
  await page.reload();
  await expect(pictureOf(page, 'Ruby')).toBeVisible();
});

test('a zip of the same name replaces the same handset, and no other', async ({
  phone,
  page,
}, info) => {
  await phone.open();
  const folder = await installSkin(info.outputPath(), 'skin');
  for (const [name, glow] of [
    ['One', '#111111'],
    ['Two', '#222222'],
    ['One', '#333333'],
  ]) {
    await editSkin(folder, { name, glow });
    const json = await readFile(path.join(folder, 'skin.json'));
    const { image } = JSON.parse(String(json));
    const buffer = Buffer.from(
      zipSync({ 'skin.json': json, [image]: await readFile(path.join(folder, image)) }),
    );
    await page
      .locator('input[data-add-games]')
      .setInputFiles({ name: 'skin.zip', mimeType: '', buffer });
    await expect(page.locator('.phone')).toHaveCSS('--glow', glow);
  }
  await page.reload();
  await phone.tool(/^Handset/).click();
  await expect(page.getByRole('menuitemradio', { name: /^(One|Two)/ })).toHaveCount(2);
});

test('a bad skin is named with its cause, and so is one that is too costly to draw', async ({
  phone,
  page,
}, info) => {
  await phone.open();
  await addFolder(page, await installSkin(info.outputPath(), 'bad', { glow: 'red' }));
  await expect(page.getByRole('dialog')).toContainText('bad/skin.json, glow: It must be a colour');
  await page.keyboard.press('Escape');

  const folder = await installSkin(info.outputPath(), 'slow', { image: 'slow.svg' });
  const noise = '<filter id="f"><feTurbulence baseFrequency="0.1" numOctaves="8"/></filter>';
  const layers = '<rect width="600" height="1180" filter="url(#f)"/>'.repeat(1000);
  await writeFile(
    path.join(folder, 'slow.svg'),
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 1180">${noise}${layers}</svg>`,
  );
  await addFolder(page, folder);
  await expect(page.getByRole('dialog')).toContainText('slow/slow.svg: It takes too long to draw', {
    timeout: 30_000,
  });
});
