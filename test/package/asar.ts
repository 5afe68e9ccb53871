import assert from 'node:assert/strict';
import { mkdir, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { extractAll } from '@electron/asar';
import { Arch, build, Platform, type AfterPackContext } from 'electron-builder';
import { APP_CONTENTS, checkContents, playSmokeTest } from './app-folder';

/** Each of three workers has a copy of the Java runtime, and they share its fonts and encodings. */
const MAX_ASAR_BYTES = 12_000_000;

/** The deb files an icon under its size, and the icon theme lists none as large as the PNG. */
async function checkLinuxIcon({ packager }: AfterPackContext): Promise<void> {
  const { icon } = packager.config.linux ?? {};
  const icons = await packager.resolveIcon(icon ? [icon] : [], [], 'set');
  assert.deepEqual(
    icons.map(({ file }) => file),
    [path.resolve('build/icon.svg')],
  );
}

/** The builder would make Candybar the program for every JAR on Windows. */
function checkOpenWith({ packager: { config } }: AfterPackContext): void {
  assert.deepEqual([config.fileAssociations ?? [], config.win?.fileAssociations ?? []].flat(), []);
  const ranks = [config.mac?.fileAssociations ?? []].flat().map(({ rank }) => rank);
  assert.deepEqual(ranks, ['Alternate', 'Alternate']);
}

/** Packs with the real configuration, round an empty file that stands for Electron's binary. */
async function packAsar(scratch: string): Promise<string> {
  const electronDist = path.join(scratch, 'electron');
  await mkdir(electronDist);
  await writeFile(path.join(electronDist, 'electron'), '');
  await build({
    targets: Platform.LINUX.createTarget('dir', Arch.x64),
    publish: 'never',
    config: {
      extends: 'build/electron-builder.yml',
      directories: { output: scratch },
      electronDist,
      // Fuses are bits in the real binary.
      electronFuses: null,
      afterPack(context) {
        checkOpenWith(context);
        return checkLinuxIcon(context);
      },
    },
  });
  return path.join(scratch, 'linux-unpacked/resources/app.asar');
}

export async function checkAsar(scratch: string): Promise<void> {
  const asar = await packAsar(scratch);
  const { size } = await stat(asar);
  console.log(`app.asar is ${size} bytes, of ${MAX_ASAR_BYTES} allowed.`);
  assert.ok(size <= MAX_ASAR_BYTES, 'The asar is too large.');

  const appFolder = path.join(scratch, 'app');
  extractAll(asar, appFolder);
  await checkContents(appFolder, APP_CONTENTS);
  playSmokeTest(appFolder);
}
