// A zip of games, read a file at a time by random access.
import {
  BlobReader,
  BlobWriter,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { t } from '../../../common/language/words';
import { MAX_FILES, TOO_MANY_FILES, type Source } from '../../../common/library/adding';
import { guessEncoding } from '../../../common/library/legacy-text';
import { WordedError } from '../../../common/worded-error';
import { MAX_TOTAL_BYTES } from '../suite/limits';

/** JARs and zips hardly shrink, so only a zip bomb grows by more than this. */
const MOST_GROWTH = 20;
/** zip.js has this one itself, and `TextDecoder` does not. */
const DOS_WESTERN = 'cp437';
/** At its top, these mark a zip as one program, whatever else is inside. */
const PROGRAM_MARKS = ['androidmanifest.xml', 'meta-inf/manifest.mf'];

/** How much a chosen file may unpack to, with all the zips inside it. */
export class Allowance {
  private left: number;

  constructor(packedBytes: number) {
    this.left = MAX_TOTAL_BYTES + MOST_GROWTH * packedBytes;
  }

  spend(bytes: number): void {
    if (bytes > this.left)
      throw new Error(t('This unpacks to far more than any zip of games would.'));
    this.left -= bytes;
  }
}

/** Undefined leaves it to zip.js. */
function decodeText(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder().decode(bytes);
  if (!text.includes('\ufffd')) return text;
  const encoding = guessEncoding(bytes, { western: DOS_WESTERN, cyrillic: 'ibm866' });
  return encoding === DOS_WESTERN ? undefined : new TextDecoder(encoding).decode(bytes);
}

async function unpack(entry: FileEntry, allowance: Allowance): Promise<Blob> {
  if (entry.encrypted) throw new Error(t('This needs a password, so it has to be unpacked first.'));
  // zip.js stops at a file that is larger than it claims.
  allowance.spend(entry.uncompressedSize);
  return entry.getData(new BlobWriter(), { checkSignature: true }).catch((cause: unknown) => {
    throw new Error(t('This cannot be unpacked: its zip is damaged, or of a rare kind.'), {
      cause,
    });
  });
}

/** Null if it is no zip, or is itself a program. */
export async function filesInArchive(path: string, zip: Blob, allowance: Allowance) {
  const reader = new ZipReader(new BlobReader(zip), { useWebWorkers: false });
  const files: Source[] = [];
  try {
    for await (const entry of reader.getEntriesGenerator({ decodeText })) {
      if (entry.directory) continue;
      const name = entry.filename.replaceAll('\\', '/');
      if (PROGRAM_MARKS.includes(name.toLowerCase())) return null;
      const open = () => unpack(entry, allowance);
      if (files.push({ path: `${path}/${name}`, size: entry.uncompressedSize, open }) > MAX_FILES)
        break;
    }
  } catch {
    return null;
  }
  if (files.length > MAX_FILES) throw new WordedError(TOO_MANY_FILES);
  return files;
}
