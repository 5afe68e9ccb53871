// An export grows in the origin's private files, and is downloaded from there once it is whole.
// Not by `showSaveFilePicker`, which empties the file that the player picks at once.
import type { ExportTarget } from '../../common/archive/backups';
import { t } from '../../common/language/words';
import { download } from './hand-over';

const FOLDER = 'candybar-exports';
/** A page is not told when a download has been read to its end. */
const LIFETIME_MS = 10 * 60_000;

interface Spool {
  write(bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  finish(): Promise<Blob[]>;
  discard(): Promise<void>;
}

/** Each is named by when it was begun. */
export async function clearOldExports(): Promise<void> {
  try {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle(FOLDER);
    for await (const name of folder.keys())
      if (Date.now() - parseInt(name, 10) >= LIFETIME_MS) await folder.removeEntry(name);
  } catch {
    // There are none, or one is in use, and waits for the next time.
  }
}

async function spoolOnDisk(): Promise<Spool> {
  const root = await navigator.storage.getDirectory();
  const folder = await root.getDirectoryHandle(FOLDER, { create: true });
  const file = await folder.getFileHandle(String(Date.now()), { create: true });
  const stream = await file.createWritable();
  return {
    write: (bytes) => stream.write(bytes),
    async finish() {
      await stream.close();
      setTimeout(() => void clearOldExports(), LIFETIME_MS);
      return [await file.getFile()];
    },
    async discard() {
      await stream.abort();
      await folder.removeEntry(file.name);
    },
  };
}

/** For plain HTTP and some private windows. It is up to the browser where it keeps blobs. */
function spoolInBlobs(): Spool {
  const blobs: Blob[] = [];
  return {
    write: async (bytes) => void blobs.push(new Blob([bytes])),
    finish: async () => blobs,
    discard: async () => undefined,
  };
}

export class DownloadExport implements ExportTarget {
  private name = '';
  private spool: Spool | undefined;

  async beginExport(name: string): Promise<boolean> {
    await this.endExport('discard');
    this.name = name;
    this.spool = await spoolOnDisk().catch(spoolInBlobs);
    return true;
  }

  async writeExport(bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    await this.spool?.write(bytes).catch((cause: unknown) => {
      throw new Error(t("The browser's storage has no room for it."), { cause });
    });
  }

  async endExport(fate: 'keep' | 'discard'): Promise<void> {
    const { spool } = this;
    this.spool = undefined;
    if (spool && fate === 'keep') download(this.name, await spool.finish());
    else await spool?.discard();
  }
}
