import * as z from 'zod/mini';
import type { Host, HostEvent } from '../../common/host';
import { libraryFrom } from '../../common/library/game-library';
import type { LibraryStore } from '../../common/library/library-store';
import { SaveStore } from '../../common/saves/store';
import { Emitter } from '../observable';
import { copyPicture, copyText, offerFile } from './hand-over';
import { Database } from './indexed-db';
import { IndexedDbLocker } from './indexed-db-locker';
import { IndexedDbShelf } from './indexed-db-shelf';
import { PhoneClaim } from './phone-claim';

function saveOnLeaving(store: SaveStore, shelf: IndexedDbShelf): void {
  // A phone's browser may end a hidden page without another event.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) void store.flush();
  });
  addEventListener('pagehide', () => shelf.writeAtOnce(store.unwrittenFiles()));
}

/** The mark on the page's history entry, which outlives a reload, that an import caused it. */
const importMarkSchema = z.object({ importNews: z.string() });

function restartAfterImport(importNews: string): void {
  history.replaceState({ importNews }, '');
  location.reload();
}

/** The reload takes Preferences away, so it is for the phone to say how the import went. */
function takeImportNotices(): string[] {
  const mark = importMarkSchema.safeParse(history.state).data;
  if (!mark) return [];
  history.replaceState(null, '');
  return [`${mark.importNews} What was here before is kept in Preferences, under Data.`];
}

/** The host of a page that runs outside Electron. It loads only once this tab has the phone. */
export function createBrowserHost(showClaim: (claim: PhoneClaim) => void): Host {
  const events = new Emitter<HostEvent>();
  const confirmations = new Emitter<void>();
  const shelf = new IndexedDbShelf();
  const games = new Database('candybar-games');
  const importNotices = takeImportNotices();
  let openedLibrary: Promise<LibraryStore> | undefined;

  /** Its code is fetched only when it is first needed, so that start-up does not pay for it. */
  function library(): Promise<LibraryStore> {
    return (openedLibrary ??= opening.then(async () => {
      const { LibraryStore } = await import('../../common/library/library-store');
      return new LibraryStore(new IndexedDbLocker(games), {
        onNews: (news) => events.emit({ type: 'library', news }),
        onTrouble: (trouble) => events.emit({ type: 'libraryTrouble', trouble }),
      });
    }));
  }

  async function save(): Promise<boolean> {
    const store = await opening;
    await new Promise<void>((resolve) => {
      const unsubscribe = confirmations.subscribe(() => {
        unsubscribe();
        resolve();
      });
      events.emit({ type: 'saveRequest' });
    });
    const stores = [store, await library()];
    await Promise.all(stores.map((each) => each.flush()));
    return stores.every(({ isSaving }) => isSaving);
  }

  function leave(): void {
    shelf.database.close();
    games.close();
    location.reload();
  }

  const claim = new PhoneClaim({ save, leave });
  const opening: Promise<SaveStore> = claim
    .wait(importNotices.length > 0)
    .then(() => SaveStore.open(shelf, (trouble) => events.emit({ type: 'saveTrouble', trouble })));
  showClaim(claim);
  void opening.then((store) => saveOnLeaving(store, shelf));

  return {
    async load() {
      const startup = (await opening).startup();
      const notices = [...startup.notices, ...importNotices.splice(0)];
      return { ...startup, notices, ownSkins: { handsets: [], problems: [] } };
    },
    changeSettings: (change) => void opening.then((store) => store.changeSettings(change)),
    saveGame: (write) => void opening.then((store) => store.saveGame(write)),
    confirmSaved: () => confirmations.emit(),
    logError: (message) => console.error(message),
    subscribe: events.subscribe,
    exportData: () => opening.then((store) => store.exportData()),
    async importData(text, news = 'The backup is imported.') {
      const keptName = await (await opening).importData(text);
      restartAfterImport(news);
      return keptName;
    },
    earlierStates: () => opening.then((store) => store.earlierStates()),
    offerFile,
    copyPicture,
    copyText,
    library: libraryFrom(library),
    playGame: (id) => events.emit({ type: 'playGame', id }),
  };
}
