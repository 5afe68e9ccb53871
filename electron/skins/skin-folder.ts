import type { Dirent } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../../common/errors';
import type { Handset, OwnSkins, SkinProblem } from '../../common/skin';
import { inPlainWords, isMissing } from '../file-errors';
import { isOwnId, ownIdOf } from '../../common/skins/ids';
import { inSkinWords, IS_LINK } from './confined-file';
import { FolderWatch } from './folder-watch';
import { MAX_SKINS } from '../../common/skins/limits';
import { readPicture, type Picture } from '../../common/skins/picture';
import { readerOf, readSkin } from './read-skin';
import { ourPicture, prepareFolder, writeCopy } from './write-skin';

const FOLDER_NAME = 'the skins folder';
const byName = new Intl.Collator('en', { numeric: true });

function unusable(file: string, cause: string): OwnSkins {
  const problem: SkinProblem = { file, field: null, cause };
  return { handsets: [], problems: [problem] };
}

/** The players' own handsets: a folder with a folder in it for each. Nothing in it can stop the app. */
export class SkinFolder {
  current: OwnSkins = { handsets: [], problems: [] };
  /** What each folder was found to hold, by its name. */
  private skins = new Map<string, OwnSkins>();
  private watch: FolderWatch | undefined;
  private lastReading = Promise.resolve();

  constructor(
    private readonly folder: string,
    private readonly onChange: (ownSkins: OwnSkins) => void,
  ) {}

  /** Reads only the skin with this id, if it is one of the player's. Calls no `onChange`. */
  async readOne(id: string): Promise<void> {
    if (!isOwnId(id)) return;
    // From the listing, so that an id, which anyone can edit, is never made into a path.
    const entries = await this.list().catch(() => []);
    const entry = entries.slice(0, MAX_SKINS).find(({ name }) => ownIdOf(name) === id);
    if (!entry) return;
    this.current = await this.read(entry);
    this.skins.set(entry.name, this.current);
  }

  readAllAndWatch(): Promise<void> {
    this.watch ??= new FolderWatch(this.folder, (changed) => void this.refresh(changed));
    return this.refresh(new Set(this.skins.keys()));
  }

  /** Makes the folder, with the schema for editors in it, and resolves to its path. */
  async ensure(): Promise<string> {
    try {
      await prepareFolder(this.folder);
      return this.folder;
    } catch (error) {
      const cause = inPlainWords(error, FOLDER_NAME).message;
      throw new Error(`The skins folder could not be made ready: ${cause}.`, { cause: error });
    }
  }

  /** Resolves to the copy's id, once the copy is in `current`. */
  async copy(handset: Handset): Promise<string> {
    await this.ensure();
    try {
      if ((await this.list()).length >= MAX_SKINS) throw new Error(`there are ${MAX_SKINS} skins`);
      const source = [...this.skins.keys()].find((name) => ownIdOf(name) === handset.id);
      const picture = source ? (await this.pictureOf(source)).bytes : await ourPicture(handset);
      const name = await writeCopy(this.folder, handset, picture);
      await this.refresh(new Set([name]));
      return ownIdOf(name);
    } catch (error) {
      const cause = inPlainWords(error, FOLDER_NAME).message;
      throw new Error(`${handset.name} could not be copied: ${cause}.`, { cause: error });
    }
  }

  /** The picture of a good skin, read and checked afresh. No other file can be asked for. */
  async pictureOf(name: string): Promise<Picture> {
    const handset = this.skins.get(name)?.handsets[0];
    if (!handset) throw new Error('it is gone');
    return readPicture(readerOf(this.folder, name), handset.image);
  }

  close(): void {
    this.watch?.close();
  }

  /** Hidden folders, such as `.git`, and loose files are no skins. */
  private async list(): Promise<Dirent[]> {
    const entries = await readdir(this.folder, { withFileTypes: true });
    return entries
      .filter((entry) => !entry.isFile() && !entry.name.startsWith('.'))
      .toSorted((a, b) => byName.compare(a.name, b.name));
  }

  private async read(entry: Dirent): Promise<OwnSkins> {
    if (entry.isSymbolicLink()) return unusable(entry.name, IS_LINK);
    // First, so that an edit which is saved during the reading is not missed.
    this.watch?.watchSkin(entry.name);
    return readSkin(this.folder, entry.name);
  }

  private refresh(changed: ReadonlySet<string>): Promise<void> {
    this.lastReading = this.lastReading.then(() => this.readChanges(changed));
    return this.lastReading;
  }

  private async readChanges(changed: ReadonlySet<string>): Promise<void> {
    this.watch?.watchRoot();
    const others: OwnSkins[] = [];
    const entries = await this.list().catch((error: unknown) => {
      if (!isMissing(error)) others.push(unusable('.', messageOf(inSkinWords(error))));
      return [];
    });
    const extra = entries[MAX_SKINS];
    const tooMany = `is left out, with any after it: there may be at most ${MAX_SKINS} skins`;
    if (extra) others.push(unusable(extra.name, tooMany));

    const skins = new Map<string, OwnSkins>();
    // One at a time, so that main is never kept long from anything else.
    for (const entry of entries.slice(0, MAX_SKINS)) {
      const known = changed.has(entry.name) ? undefined : this.skins.get(entry.name);
      skins.set(entry.name, known ?? (await this.read(entry)));
    }
    for (const name of this.skins.keys()) if (!skins.has(name)) this.watch?.forgetSkin(name);
    this.skins = skins;
    this.publish([...skins.values(), ...others]);
  }

  private publish(found: readonly OwnSkins[]): void {
    const ownSkins = {
      handsets: found.flatMap(({ handsets }) => handsets),
      problems: found.flatMap(({ problems }) => problems),
    };
    if (isDeepStrictEqual(ownSkins, this.current)) return;
    this.current = ownSkins;
    this.onChange(ownSkins);
  }
}
