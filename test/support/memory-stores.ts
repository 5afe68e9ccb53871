import { BackupStore } from '../../common/archive/backup-store';
import { checkArchive, openArchive, stageArchive } from '../../common/archive/read-archive';
import type { Vault } from '../../common/archive/vault';
import { writeArchive } from '../../common/archive/write-archive';
import type { Watch } from '../../common/archive/zip';
import type { LibraryNews } from '../../common/library/game-library';
import type { LockerPath } from '../../common/library/locker';
import { LibraryStore } from '../../common/library/library-store';
import { SaveStore } from '../../common/saves/store';
import { MemoryLocker } from './memory-locker';
import { MemoryShelf } from './memory-shelf';

const UNWATCHED: Watch = { signal: new AbortController().signal, onProgress: () => undefined };

/** As in a browser, the locker holds the other files too. */
function vaultOver(locker: MemoryLocker): Vault {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- This locker takes any path.
  const keyOf = (path: string) => path.replace(/^games\//, '') as LockerPath;
  const pathOf = (key: string) => (/^(skins|imports)\//.test(key) ? key : `games/${key}`);
  const list = async (folder: string) =>
    [...locker.files.keys()].map(pathOf).filter((path) => path.startsWith(`${folder}/`));
  return {
    list,
    read: (path) => locker.read(keyOf(path)),
    write: (path, bytes) => locker.write(keyOf(path), bytes),
    move: (from, to) => locker.move(keyOf(from), keyOf(to)),
    async clear(folder) {
      for (const path of await list(folder)) await locker.remove(keyOf(path));
    },
  };
}

/** A host's stores, in memory, as they are after a start. */
export async function startStores(locker = new MemoryLocker(), shelf = new MemoryShelf()) {
  const news: LibraryNews[] = [];
  const store = await SaveStore.open(shelf, () => undefined);
  const library = new LibraryStore(locker, { onNews: (each) => news.push(each), onTrouble() {} });
  const vault = vaultOver(locker);
  const backups = new BackupStore(vault, store, library);
  await backups.recover();

  async function exportZip() {
    const chunks: Uint8Array[] = [];
    const write = async (chunk: Uint8Array) => void chunks.push(chunk);
    const leftOut = await writeArchive(store.exportData(), backups, write, UNWATCHED);
    return { zip: new Uint8Array(Buffer.concat(chunks)), leftOut };
  }

  async function importZip(zip: Uint8Array<ArrayBuffer>, watch = UNWATCHED) {
    const archive = await openArchive(new Blob([zip]));
    await checkArchive(archive, UNWATCHED);
    return backups.importData(archive.documents, await stageArchive(archive, backups, watch));
  }

  async function restore(state: string) {
    await backups.importData((await shelf.read(state)) ?? '', { state });
    library.phoneHasStarted();
  }

  const again = () => startStores(locker, shelf);
  return { locker, store, library, vault, news, exportZip, importZip, restore, again };
}
