import type { Dirent } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { phrase, t, type Words } from '../../common/language/words';
import type { Handset, OwnSkins, SkinProblem } from '../../common/skin';
import { missingFile } from '../../common/skins/files';
import { failure, wordsOf } from '../../common/worded-error';
import { inPlainWords, isMissing } from '../file-errors';
import { isOwnId, ownIdOf } from '../../common/skins/ids';
import { inSkinWords, IS_LINK } from './confined-file';
import { FolderWatch } from './folder-watch';
import { MAX_SKINS } from '../../common/skins/limits';
import { readPicture, type Picture } from '../../common/skins/picture';
import { readerOf, readSkin } from './read-skin';
import { ourPicture, prepareFolder, writeCopy } from './write-skin';

const FOLDER_NAME = 'skins';
const byName = new Intl.Collator('en', { numeric: true });

function unusable(file: string, cause: Words): OwnSkins {
  const problem: SkinProblem = { file, field: null, cause };
  return { handsets: [], problems: [problem] };
}

/** The players' own handsets: a folder with a folder in it for each. Nothing in it can stop the app. */
export class SkinFolder {
  private found: OwnSkins = { handsets: [], problems: [] };
  /** What each folder was found to hold, by its name. */
  private skins = new Map<string, OwnSkins>();
  private watch: FolderWatch | undefined;
  private lastReading = Promise.resolve();

  constructor(
    private readonly folder: string,
    private readonly onChange: (ownSkins: OwnSkins) => void,
  ) {}

  /** With its problems in the language in use now, so that it can go to a page. */
  get current(): OwnSkins {
    const { handsets, problems } = this.found;
    return { handsets, problems: problems.map((one) => ({ ...one, cause: String(one.cause) })) };
  }

  /** Reads only the skin with this id, if it is one of the player's. Calls no `onChange`. */
  async readOne(id: string): Promise<void> {
    if (!isOwnId(id)) return;
    // From the listing, so that an id, which anyone can edit, is never made into a path.
    const entries = await this.list().catch(() => []);
    const entry = entries.slice(0, MAX_SKINS).find(({ name }) => ownIdOf(name) === id);
    if (!entry) return;
    this.found = await this.read(entry);
    this.skins.set(entry.name, this.found);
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
      throw failure(
        t('The skins folder could not be made ready.'),
        inPlainWords(error, FOLDER_NAME),
      );
    }
  }

  /** Resolves to the copy's id, once the copy is in `current`. */
  async copy(handset: Handset): Promise<string> {
    await this.ensure();
    try {
      if ((await this.list()).length >= MAX_SKINS)
        throw new Error(t('There are {most} skins.', { most: MAX_SKINS }));
      const source = [...this.skins.keys()].find((name) => ownIdOf(name) === handset.id);
      const picture = source ? (await this.pictureOf(source)).bytes : await ourPicture(handset);
      const name = await writeCopy(this.folder, handset, picture);
      await this.refresh(new Set([name]));
      return ownIdOf(name);
    } catch (error) {
      const outcome = t('{handset} could not be copied.', { handset: handset.name });
      throw failure(outcome, inPlainWords(error, FOLDER_NAME));
    }
  }

  /** The picture of a good skin, read and checked afresh. No other file can be asked for. */
  async pictureOf(name: string): Promise<Picture> {
    const handset = this.skins.get(name)?.handsets[0];
    if (!handset) throw missingFile();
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
      if (!isMissing(error)) others.push(unusable('.', wordsOf(inSkinWords(error))));
      return [];
    });
    const extra = entries[MAX_SKINS];
    const tooMany = phrase(
      'It is left out, with any after it: there may be at most {most} skins.',
      { most: MAX_SKINS },
    );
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
    const before = this.current;
    this.found = {
      handsets: found.flatMap(({ handsets }) => handsets),
      problems: found.flatMap(({ problems }) => problems),
    };
    const { current } = this;
    if (!isDeepStrictEqual(current, before)) this.onChange(current);
  }
}
