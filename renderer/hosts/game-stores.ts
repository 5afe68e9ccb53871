// The part of the browser's host that start-up does not need.
import { BackupStore } from '../../common/archive/backup-store';
import { LibraryStore, type LibraryListener } from '../../common/library/library-store';
import type { SaveStore } from '../../common/saves/store';
import { clearOldExports, DownloadExport } from './download-export';
import type { Database } from './indexed-db';
import { IndexedDbLocker } from './indexed-db-locker';
import { IndexedDbVault } from './indexed-db-vault';

export async function openGameStores(games: Database, store: SaveStore, listener: LibraryListener) {
  const locker = new IndexedDbLocker(games);
  const library = new LibraryStore(locker, listener);
  const vault = new IndexedDbVault(games);
  const backups = new BackupStore(vault, store, library);
  await backups.recover().catch((error: unknown) => console.warn(error));
  void clearOldExports();
  addEventListener('pagehide', ({ persisted }) => {
    locker.writeAtOnce(library.unwrittenFiles());
    // An older write that was under way must not land after these.
    if (!persisted) games.close();
  });
  return { library, vault, backups, exported: new DownloadExport() };
}

export type GameStores = Awaited<ReturnType<typeof openGameStores>>;
