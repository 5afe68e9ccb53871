import type { Host, HostEvent } from '../../common/host';
import { t } from '../../common/language/words';
import { libraryFrom } from '../../common/library/game-library';
import { SaveStore } from '../../common/saves/store';
import type { OwnSkins } from '../../common/skin';
import { isOwnId } from '../../common/skins/ids';
import { readAddress } from '../address';
import { Emitter } from '../observable';
import { PageLanguage } from '../page-language';
import type { GameStores } from './game-stores';
import { copyPicture, copyText, offerFile } from './hand-over';
import { restartAfterImport, takeImportMark, toldOf } from './import-news';
import { Database } from './indexed-db';
import { IndexedDbShelf } from './indexed-db-shelf';
import { PhoneClaim } from './phone-claim';
import type { SkinStore } from './skin-store';
import { storedLanguage } from './stored-language';

const SAVE_TIMEOUT_MS = 1500;
const SKINS_DELAY_MS = 700;

function saveOnLeaving(store: SaveStore, shelf: IndexedDbShelf): void {
  // A phone's browser may end a hidden page without another event.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) void store.flush();
  });
  addEventListener('pagehide', () => shelf.writeAtOnce(store.unwrittenFiles()));
}

/** The host of a page that runs outside Electron. It loads only once this tab has the phone. */
export function createBrowserHost(showClaim: (claim: PhoneClaim) => void): Host {
  const events = new Emitter<HostEvent>();
  const confirmations = new Emitter<void>();
  const shelf = new IndexedDbShelf();
  const games = new Database('candybar-games');
  let importMark = takeImportMark();
  const askedSkin = readAddress(location.href).request.skin;
  let openedSkins: Promise<SkinStore> | undefined;
  let openedStores: Promise<GameStores> | undefined;

  /** Its code is fetched only when it is first needed, so that start-up does not pay for it. */
  function gameStores(): Promise<GameStores> {
    return (openedStores ??= opening.then(async (store) => {
      const { openGameStores } = await import('./game-stores');
      return openGameStores(games, store, {
        onNews: (news) => events.emit({ type: 'library', news }),
        onTrouble: (trouble) => events.emit({ type: 'libraryTrouble', trouble }),
      });
    }));
  }

  const library = async () => (await gameStores()).library;
  const backups = async () => (await gameStores()).backups;
  const exported = async () => (await gameStores()).exported;

  function skinStore(): Promise<SkinStore> {
    return (openedSkins ??= gameStores().then(async ({ vault }) => {
      const { SkinStore } = await import('./skin-store');
      return new SkinStore(vault, (ownSkins) => events.emit({ type: 'ownSkins', ownSkins }));
    }));
  }

  async function announceSkins(): Promise<void> {
    const paths = await (await gameStores()).vault.list('skins');
    if (paths.length > 0)
      events.emit({ type: 'ownSkins', ownSkins: await (await skinStore()).read() });
  }

  /** At first only the one that is chosen, by the address or else by the settings. */
  async function firstSkins(chosen: string): Promise<OwnSkins> {
    setTimeout(() => void announceSkins().catch(console.warn), SKINS_DELAY_MS);
    const id = askedSkin ?? chosen;
    const reading = isOwnId(id) ? skinStore().then((skins) => skins.read(id)) : undefined;
    return (await reading?.catch(() => undefined)) ?? { handsets: [], problems: [] };
  }

  function collectSaves(): Promise<void> {
    return new Promise((resolve) => {
      const unsubscribe = confirmations.subscribe(() => {
        unsubscribe();
        resolve();
      });
      events.emit({ type: 'saveRequest' });
    });
  }

  /** A phone that has hung is no reason to go without a backup. */
  function collectSavesBriefly(): Promise<unknown> {
    const timeout = new Promise((resolve) => setTimeout(resolve, SAVE_TIMEOUT_MS));
    return Promise.race([collectSaves(), timeout]);
  }

  async function save(): Promise<boolean> {
    const store = await opening;
    await collectSaves();
    const stores = [store, await library()];
    await Promise.all(stores.map((each) => each.flush()));
    return stores.every(({ isSaving }) => isSaving);
  }

  function leave(): void {
    shelf.database.close();
    games.close();
    location.reload();
  }

  // The host has things to say before the session has the settings.
  const language = new PageLanguage();
  language.systemTags = navigator.languages;
  const speaking = storedLanguage(shelf).then((setting) => language.follow(setting));

  async function openStore(): Promise<SaveStore> {
    const store = await SaveStore.open(shelf, (trouble) =>
      events.emit({ type: 'saveTrouble', trouble }),
    );
    // The tab that had the phone may have changed it since.
    await language.follow(store.settings.language);
    return store;
  }

  const claim = new PhoneClaim({ save, leave });
  const opening = Promise.all([claim.wait(importMark !== undefined), speaking]).then(openStore);
  void speaking.then(() => showClaim(claim));
  void opening.then((store) => saveOnLeaving(store, shelf));

  return {
    async load() {
      const startup = (await opening).startup();
      const told = toldOf(importMark, startup.notices);
      // An engine that is restarted loads again.
      importMark = undefined;
      const ownSkins = await firstSkins(startup.settings.handset);
      return { ...startup, ...told, ownSkins, systemLanguages: [...navigator.languages] };
    },
    changeSettings: (change) => void opening.then((store) => store.changeSettings(change)),
    saveGame: (write) => void opening.then((store) => store.saveGame(write)),
    confirmSaved: () => confirmations.emit(),
    logError: (message) => console.error(message),
    subscribe: events.subscribe,
    async exportData() {
      await collectSavesBriefly();
      return (await opening).exportData();
    },
    async importData(text, news = t('The backup is imported.'), files) {
      await collectSavesBriefly();
      const { keptName, trouble } = await (await backups()).importData(text, files);
      restartAfterImport({ importNews: trouble ?? news, isTrouble: Boolean(trouble) });
      return keptName;
    },
    backups: {
      listFiles: async () => (await backups()).listFiles(),
      readFile: async (path, copy) => (await backups()).readFile(path, copy),
      stageFile: async (path, bytes) => (await backups()).stageFile(path, bytes),
      dropStaged: async () => (await backups()).dropStaged(),
      filesOfState: async (fileName) => (await backups()).filesOfState(fileName),
      beginExport: async (name) => (await exported()).beginExport(name),
      writeExport: async (bytes) => (await exported()).writeExport(bytes),
      endExport: async (fate) => (await exported()).endExport(fate),
    },
    earlierStates: () => opening.then((store) => store.earlierStates()),
    offerFile,
    copyPicture,
    copyText,
    library: libraryFrom(library),
    skins: {
      add: async (folder, files) => (await skinStore()).add(folder, files),
      remove: async (id) => (await skinStore()).remove(id),
    },
    playGame: (id) => events.emit({ type: 'playGame', id }),
  };
}
