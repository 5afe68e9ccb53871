import { ENTRY_CODEC, NewerFormat } from './codecs';
import type { LibraryEntry } from './entry';
import type { LibraryNews } from './game-library';
import type { KeptFiles } from './kept-files';
import { idOfEntryAt, PATHS } from './paths';

/** Well within any system's limit on open files. */
const READS_AT_ONCE = 50;

/** The library's list. Each entry has a file of its own, and is read when it is first needed. */
export class Entries {
  private readonly known = new Map<string, LibraryEntry>();

  constructor(
    private readonly files: KeptFiles,
    private readonly onNews: (news: LibraryNews) => void,
  ) {}

  /** Without any that a newer Candybar wrote. */
  async all(): Promise<LibraryEntry[]> {
    const paths = await this.files.locker.list('entries');
    const ids = [...new Set(paths.flatMap((path) => idOfEntryAt(path) ?? []))];
    const read = (id: string) =>
      this.find(id).catch((error: unknown) => {
        if (!(error instanceof NewerFormat)) throw error;
      });
    for (let at = 0; at < ids.length; at += READS_AT_ONCE)
      await Promise.all(ids.slice(at, at + READS_AT_ONCE).map(read));
    return [...this.known.values()];
  }

  async find(id: string): Promise<LibraryEntry | null> {
    const entry =
      this.known.get(id) ?? (await this.files.findEither(PATHS.entry(id), ENTRY_CODEC)).value;
    if (entry?.id !== id) return null;
    this.known.set(id, entry);
    return entry;
  }

  /** Only if it has been read already, as that of an open game has. */
  peek(id: string): LibraryEntry | undefined {
    return this.known.get(id);
  }

  /** What was known of a game that is not in the library now. */
  async findRemoved(id: string): Promise<LibraryEntry | null> {
    return (await this.files.find(PATHS.removedEntry(id), ENTRY_CODEC)).value;
  }

  async put(entry: LibraryEntry): Promise<void> {
    this.known.set(entry.id, entry);
    this.onNews({ changed: [entry], removed: [] });
    await this.files.keep(PATHS.entry(entry.id), await ENTRY_CODEC.write(entry), true);
  }

  async remove(entry: LibraryEntry, isRemembered: boolean): Promise<void> {
    const { files } = this;
    const { id } = entry;
    if (isRemembered)
      await files.locker.write(PATHS.removedEntry(id), await ENTRY_CODEC.write(entry));
    else await files.erase(PATHS.removedEntry(id));
    await files.erase(PATHS.entry(id));
    this.known.delete(id);
    this.onNews({ changed: [], removed: [id] });
  }

  /** After the files have been changed by something else. */
  forget(): void {
    this.known.clear();
  }
}
