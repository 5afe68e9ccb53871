import { rm } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { installSkin } from '../test/support/own-skins';
import { inTemporaryFolder } from '../test/support/temporary-folder';
import { skinFaultsIn } from './check-skins';

test('our skins have no fault', async () => {
  expect(await skinFaultsIn('assets/skins')).toEqual([]);
});

test('each bad skin is named with its cause, and the default one must be there', () =>
  inTemporaryFolder(async (skins) => {
    await installSkin(skins, 'good');
    await installSkin(skins, 'gold', { glow: 'gold' });
    await rm(path.join(await installSkin(skins, 'plain'), 'handset.svg'));
    expect(await skinFaultsIn(skins)).toEqual([
      `${path.join(skins, 'ruby/skin.json')}: It is missing.`,
      `${path.join(skins, 'gold/skin.json')}, glow: It must be a colour such as "#ff8800".`,
      `${path.join(skins, 'plain/handset.svg')}: It is missing.`,
    ]);
  }));
