import { createHash } from 'node:crypto';
import path from 'node:path';
import type { OwnSkins } from '../../common/skin';
import type { ReadFile } from '../../common/skins/files';
import { readSkinWith } from '../../common/skins/read-skin';
import { pictureUrlOf } from './addresses';
import { readConfined } from './confined-file';

export function readerOf(skinsFolder: string, name: string): ReadFile {
  return (file, maxBytes) => readConfined(path.join(skinsFolder, name), file, maxBytes);
}

/** Reads one folder of the skins folder: one handset, or its problems. Never rejects. */
export function readSkin(skinsFolder: string, name: string): Promise<OwnSkins> {
  return readSkinWith(name, readerOf(skinsFolder, name), ({ bytes }) =>
    pictureUrlOf(name, createHash('sha256').update(bytes).digest('hex')),
  );
}
