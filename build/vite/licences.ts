import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { normalizePath, type Plugin } from 'vite';

/** Vite's own list of the packages in a bundle, with their licences. */
export const PACKAGE_LICENCES = { fileName: 'licences/packages.md' };

const ASSET_NOTICES = {
  'licences/fonts.txt': 'assets/fonts/LICENSES.txt',
  'licences/sound.md': 'assets/sound/NOTICE.md',
  'licences/handsets.md': 'assets/skins/NOTICE.md',
};

export function assetLicences(): Plugin {
  return {
    name: 'candybar:asset-licences',
    generateBundle() {
      for (const [fileName, notice] of Object.entries(ASSET_NOTICES)) {
        if (!existsSync(notice)) continue;
        this.emitFile({ type: 'asset', fileName, source: readFileSync(notice) });
      }
    },
  };
}

function packageFolderOf(moduleId: string): string[] {
  return /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(normalizePath(moduleId)) ?? [];
}

function licenceIn(folder: string): string | undefined {
  const files = readdirSync(folder);
  const isReadmeWithLicence = (file: string) =>
    /^readme/i.test(file) &&
    readFileSync(path.join(folder, file), 'utf8').includes('Permission is hereby granted');
  return files.find((file) => /^licen[cs]e/i.test(file)) ?? files.find(isReadmeWithLicence);
}

/** These ship no text of their licence, so the notice of sound speaks for them. */
const IN_SOUND_NOTICE = /\/(mpg123-decoder|@wasm-audio-decoders\/common)$/;

/** Vite's list leaves out what only a worker imports. */
export function workerLicences(): Plugin {
  return {
    name: 'candybar:worker-licences',
    generateBundle() {
      for (const folder of new Set([...this.getModuleIds()].flatMap(packageFolderOf))) {
        if (IN_SOUND_NOTICE.test(folder)) continue;
        const licence = licenceIn(folder);
        if (!licence) this.error(`${folder} has no licence file.`);
        this.emitFile({
          type: 'asset',
          fileName: `licences/${path.basename(folder)}.txt`,
          source: readFileSync(path.join(folder, licence)),
        });
      }
    },
  };
}
