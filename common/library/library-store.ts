import { phrase, t, type Words } from '../language/words';
import { failure } from '../worded-error';
import { NewerFormat, SLOT_CODEC, STORES_CODEC, WAITING_CODEC } from './codecs';
import { Entries } from './entries';
import { hashOf, newEntry, type EntryChange, type LibraryEntry } from './entry';
import {
  SLOT_NAMES,
  type GameLibrary,
  type LibraryNews,
  type NewGame,
  type OpenedGame,
  type Slot,
  type SlotHeadings,
  type SlotName,
} from './game-library';
import { GivenFiles } from './given-files';
import { KeptFiles } from './kept-files';
import type { Locker, LockerPath } from './locker';
import { PATHS } from './paths';

const COULD_NOT_SAVE = phrase('Could not save.');

export interface LibraryListener {
  onNews(news: LibraryNews): void;
  onTrouble(trouble: Words | null): void;
}

/** The owner of the player's Java games. Each host has one, over its own locker. */
export class LibraryStore implements GameLibrary {
  private readonly files: KeptFiles;
  private readonly entries: Entries;
  private readonly given = new GivenFiles();
  /** Set by an import: what the running phone holds is out of date, until it starts again. */
  private isPhoneStale = false;
  private lastTurn: Promise<unknown> | undefined;

  /** Reads nothing until it is asked. */
  constructor(
    private readonly locker: Locker,
    private readonly listener: LibraryListener,
  ) {
    this.files = new KeptFiles(
      locker,
      (trouble) => listener.onTrouble(trouble),
      () => void this.flush(),
    );
    this.entries = new Entries(this.files, (news) => listener.onNews(news));
  }

  /** Why what the player does is not reaching the locker, or null while it is. */
  get trouble(): Words | null {
    return this.files.trouble;
  }

  get isSaving(): boolean {
    return this.trouble === null;
  }

  /** Resolves once all that was asked before has been tried. */
  flush(): Promise<void> {
    return this.inTurn(COULD_NOT_SAVE, () => this.files.flush());
  }

  /** What a host must write at once when it has no time left to wait. Null removes a file. */
  unwrittenFiles(): Map<LockerPath, Uint8Array | null> {
    if (this.isPhoneStale) return new Map();
    return new Map([...this.files.unwrittenFiles(), ...this.given.sealed()]);
  }

  /** Does `work` once all that was asked before has been tried, and while nothing else is done. */
  inOrder<Result>(work: () => Promise<Result>): Promise<Result> {
    this.lastTurn ??= Promise.allSettled([this.locker.recover?.()]);
    const result = this.lastTurn.then(work);
    this.lastTurn = Promise.allSettled([result]);
    return result;
  }

  /** For an import, whose `work` changes the files behind the library's back. */
  changeFiles<Result>(work: (markPhoneStale: () => void) => Promise<Result>): Promise<Result> {
    return this.inOrder(async () => {
      await this.files.flush();
      const result = await work(() => (this.isPhoneStale = true));
      this.entries.forget();
      // A list that cannot be read is reported when it is next asked for.
      this.listener.onNews({ changed: await this.entries.all().catch(() => []), removed: [] });
      return result;
    });
  }

  /** In its turn, which is after all that the old phone sent. */
  phoneHasStarted(): void {
    if (this.isPhoneStale) void this.inOrder(async () => (this.isPhoneStale = false));
  }

  listGames(): Promise<LibraryEntry[]> {
    return this.inTurn(phrase('Your Java games could not be listed.'), () => this.entries.all());
  }

  /** The entry comes last, so that a kill leaves no game without its JAR. */
  addGame({ facts, jar, jad }: NewGame) {
    const { entries, locker } = this;
    const { id } = facts;
    return this.inTurn(phrase('game|It could not be stored.'), async () => {
      const present = await entries.find(id);
      const former = present ?? (await entries.findRemoved(id));
      await locker.write(PATHS.jar(id), jar);
      if (jad) await locker.write(PATHS.jad(id), jad);
      // The JAD that it came with before may have named it, and its record stores go by that name.
      const named = jad || !former ? facts : former;
      const entry = { ...newEntry(facts, Date.now()), ...former, ...named };
      await entries.put(present ? entry : { ...entry, addedAt: Date.now() });
      return { entry, isNew: !present };
    });
  }

  changeGame(id: string, change: EntryChange): Promise<void> {
    // Unlike JSON, IPC carries `undefined`, which must not wipe anything.
    const given = Object.entries<unknown>(change).filter(([, value]) => value !== undefined);
    return this.withEntry(id, (entry) =>
      this.entries.put({ ...entry, ...Object.fromEntries(given) }),
    );
  }

  removeGame(id: string, saves: 'keep' | 'erase'): Promise<void> {
    const { entries, files } = this;
    return this.inTurn(phrase('game|It could not be removed.'), async () => {
      const entry = await entries.find(id);
      if (!entry) return;
      await entries.remove(entry, saves === 'keep');
      await files.erase(PATHS.jar(id));
      if (saves === 'erase') await this.eraseSaves(entry);
    });
  }

  openGame(id: string): Promise<OpenedGame> {
    const { entries, files } = this;
    return this.inTurn(phrase('game|It could not be opened.'), async () => {
      const entry = await entries.find(id);
      if (!entry) throw new Error(t('It is not in your library.'));
      const jar = await files.bytesAt(PATHS.jar(id));
      if (!jar || hashOf(jar) !== id)
        throw new Error(
          t('Its JAR is missing or damaged. Add it again, and its saves will be there.'),
        );
      const stores = await files.findEither(PATHS.stores(entry.suite), STORES_CODEC);
      const waiting = await files.find(PATHS.waiting(id), WAITING_CODEC);
      const damage: OpenedGame['damage'] = waiting.wasDamaged ? ['waiting'] : [];
      if (stores.wasDamaged) damage.push(stores.value ? 'newestStores' : 'stores');
      return {
        jar,
        jad: await files.bytesAt(PATHS.jad(id)),
        stores: stores.value?.stores ?? null,
        waiting: waiting.value?.moment ?? null,
        damage,
      };
    });
  }

  keepStores(id: string, stores: Uint8Array): Promise<void> {
    const turn = this.withEntry(id, async ({ suite }) =>
      this.files.keep(PATHS.stores(suite), await STORES_CODEC.write({ stores }), true),
    );
    const entry = this.entries.peek(id);
    return this.given.hold(entry && PATHS.stores(entry.suite), { stores }, turn);
  }

  keepWaiting(id: string, moment: Uint8Array | null): Promise<void> {
    const turn = this.withEntry(id, async (entry) => {
      await this.files.keep(PATHS.waiting(id), moment && (await WAITING_CODEC.write({ moment })));
      const isWaiting = moment !== null;
      if (entry.isWaiting !== isWaiting) await this.entries.put({ ...entry, isWaiting });
    });
    return this.given.hold(this.entries.peek(id) && PATHS.waiting(id), moment && { moment }, turn);
  }

  setWaitingAside(id: string): Promise<void> {
    return this.withEntry(id, () => this.files.setAside(PATHS.waiting(id)));
  }

  keepPicture(id: string, png: Uint8Array): Promise<void> {
    return this.withEntry(id, () => this.files.keep(PATHS.picture(id), png));
  }

  pictureOf(id: string): Promise<Uint8Array | null> {
    return this.inTurn(phrase('No picture.'), () => this.files.bytesAt(PATHS.picture(id)));
  }

  listSlots(id: string): Promise<SlotHeadings> {
    return this.inTurn(phrase('The slots could not be read.'), async () => {
      const headings: SlotHeadings = {};
      for (const name of SLOT_NAMES) {
        const slot = await this.readSlot(id, name).catch(() => 'damaged' as const);
        if (slot === 'damaged') headings[name] = slot;
        else if (slot) headings[name] = { savedAt: slot.savedAt, picture: slot.picture };
      }
      return headings;
    });
  }

  saveSlot(id: string, name: SlotName, slot: Slot): Promise<void> {
    const turn = this.inTurn(phrase('Not saved.'), async () => {
      if (this.isPhoneStale) throw new Error(t('A backup has just been imported.'));
      await this.locker.write(PATHS.slot(id, name), await SLOT_CODEC.write(slot));
    });
    return this.given.hold(PATHS.slot(id, name), slot, turn);
  }

  loadSlot(id: string, name: SlotName): Promise<Slot | null> {
    return this.inTurn(phrase('Not loaded.'), () => this.readSlot(id, name));
  }

  private async readSlot(id: string, name: SlotName): Promise<Slot | null> {
    const bytes = await this.locker.read(PATHS.slot(id, name));
    try {
      return bytes && (await SLOT_CODEC.read(bytes));
    } catch (error) {
      throw error instanceof NewerFormat ? error : new Error(t('That slot is damaged.'));
    }
  }

  private async eraseSaves({ id, suite }: LibraryEntry): Promise<void> {
    const isShared = (await this.entries.all()).some((other) => other.suite === suite);
    const slots = SLOT_NAMES.map((name) => PATHS.slot(id, name));
    const paths = [PATHS.jad(id), PATHS.waiting(id), PATHS.picture(id), ...slots];
    for (const path of isShared ? paths : [...paths, PATHS.stores(suite)])
      await this.files.erase(path);
  }

  /** What comes late for a game that has been removed, or from a stale phone, is dropped. */
  private withEntry(id: string, work: (entry: LibraryEntry) => Promise<void>): Promise<void> {
    return this.inTurn(COULD_NOT_SAVE, async () => {
      const entry = await this.entries.find(id);
      if (entry && !this.isPhoneStale) await work(entry);
    });
  }

  /** `outcome` begins the message that it rejects with. */
  private inTurn<Result>(outcome: Words, work: () => Promise<Result>): Promise<Result> {
    return this.inOrder(work).catch((error: unknown) => {
      throw failure(outcome, error);
    });
  }
}
