// The player's own handsets in a browser. They lie beside the Java games, where backups find them.
import { playerFileAt } from '../../common/archive/file-paths';
import type { Vault } from '../../common/archive/vault';
import type { SkinKeeper } from '../../common/host';
import { sentences, t } from '../../common/language/words';
import type { Handset, OwnSkins } from '../../common/skin';
import { missingFile, requireSize, SKIN_FILE, type ReadFile } from '../../common/skins/files';
import { ownIdOf } from '../../common/skins/ids';
import { MAX_SKINS } from '../../common/skins/limits';
import type { Picture } from '../../common/skins/picture';
import { describeProblem, readSkinWith } from '../../common/skins/read-skin';
import { requireQuickToDraw } from './drawing-cost';

/** For loose files, and a folder whose name some system would refuse. */
const PLAIN_FOLDER = 'handset';

const pathOf = (folder: string, file: string) => `skins/${folder}/${file}`;
const addressOf = ({ bytes, type }: Picture) => URL.createObjectURL(new Blob([bytes], { type }));

function readerOf(find: (name: string) => Promise<Blob | undefined>): ReadFile {
  return async (name, maxBytes) => {
    const blob = await find(name);
    if (!blob) throw missingFile();
    requireSize(blob.size, maxBytes);
    return new Uint8Array(await blob.arrayBuffer());
  };
}

async function checkedAddressOf(picture: Picture): Promise<string> {
  const url = addressOf(picture);
  await requireQuickToDraw(url).finally(() => URL.revokeObjectURL(url));
  return url;
}

export class SkinStore implements SkinKeeper {
  /** By folder. */
  private readonly skins = new Map<string, OwnSkins>();

  constructor(
    private readonly vault: Vault,
    private readonly onChange: (ownSkins: OwnSkins) => void,
  ) {}

  /** Reads those that have not been read: all, or only the one with an id. */
  async read(id?: string): Promise<OwnSkins> {
    const paths = await this.vault.list('skins');
    const folders = new Set(paths.flatMap((path) => playerFileAt(path)?.owner ?? []));
    for (const folder of folders) {
      const isWanted = id === undefined || id === ownIdOf(folder);
      if (isWanted && !this.skins.has(folder))
        this.skins.set(folder, await this.readFolder(folder));
    }
    const found = [...folders].flatMap((folder) => this.skins.get(folder) ?? []);
    return {
      handsets: found.flatMap(({ handsets }) => handsets),
      problems: found.flatMap(({ problems }) => problems),
    };
  }

  async add(given: string, files: ReadonlyMap<string, Blob>): Promise<Handset> {
    const wanted = playerFileAt(pathOf(given, SKIN_FILE)) ? given : PLAIN_FOLDER;
    const read = readerOf((name) => Promise.resolve(files.get(name)));
    const {
      handsets: [handset],
      problems,
    } = await readSkinWith(wanted, read, checkedAddressOf);
    if (!handset) throw new Error(sentences(...problems.map(describeProblem)));
    if (!playerFileAt(pathOf(wanted, handset.image)))
      throw new Error(
        t('The name "{name}" would not do on every system. Rename the picture.', {
          name: handset.image,
        }),
      );
    await this.read();
    const folder = this.folderFor(wanted, handset.name);
    // The picture goes first, so that a skin is never without one.
    for (const name of [handset.image, SKIN_FILE])
      await this.vault.write(pathOf(folder, name), await read(name, Infinity));
    await this.refresh(folder);
    return { ...handset, id: ownIdOf(folder) };
  }

  async remove(id: string): Promise<void> {
    const folder = [...this.skins.keys()].find((name) => ownIdOf(name) === id);
    if (folder === undefined) return;
    await this.vault.clear(`skins/${folder}`);
    await this.refresh(folder);
  }

  /** Another handset that came in a folder of the same name is kept. */
  private folderFor(wanted: string, name: string): string {
    for (let count = 1; ; count++) {
      const folder = count === 1 ? wanted : `${wanted}-${count}`;
      const there = this.skins.get(folder);
      if (there && (there.handsets[0]?.name ?? name) === name) return folder;
      if (there) continue;
      if (this.skins.size >= MAX_SKINS)
        throw new Error(
          t('There may be at most {most} handsets of your own.', { most: MAX_SKINS }),
        );
      return folder;
    }
  }

  private readFolder(folder: string): Promise<OwnSkins> {
    const read = readerOf(async (name) => {
      const bytes = await this.vault.read(pathOf(folder, name));
      return bytes ? new Blob([bytes.slice()]) : undefined;
    });
    return readSkinWith(folder, read, addressOf);
  }

  private async refresh(folder: string): Promise<void> {
    const before = this.skins.get(folder)?.handsets[0]?.pictureUrl;
    this.skins.delete(folder);
    this.onChange(await this.read());
    if (before) URL.revokeObjectURL(before);
  }
}
