import {
  ENTRY_CODEC,
  NewerFormat,
  SLOT_CODEC,
  STORES_CODEC,
  WAITING_CODEC,
} from '../library/codecs';
import { hashOf } from '../library/entry';
import type { PlayerFile } from './file-paths';

export type FileFault = 'tooLarge' | 'damaged' | 'newer';

const CODECS = { stores: STORES_CODEC, waiting: WAITING_CODEC, slot: SLOT_CODEC };

async function isWhole({ kind, owner }: PlayerFile, bytes: Uint8Array): Promise<boolean> {
  if (kind === 'jar') return hashOf(bytes) === owner;
  if (kind === 'entry' || kind === 'removed') return (await ENTRY_CODEC.read(bytes)).id === owner;
  if (kind === 'stores' || kind === 'waiting' || kind === 'slot') await CODECS[kind].read(bytes);
  return true;
}

/** Null if it is good. An export holds only what an import takes. */
export async function faultOf(file: PlayerFile, bytes: Uint8Array): Promise<FileFault | null> {
  if (bytes.length > file.maxBytes) return 'tooLarge';
  try {
    return (await isWhole(file, bytes)) ? null : 'damaged';
  } catch (error) {
    return error instanceof NewerFormat ? 'newer' : 'damaged';
  }
}
