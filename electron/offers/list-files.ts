// Finds the files that paths stand for. `candybar --web` uses this too, so it needs no Electron.
import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { MAX_FILES, TOO_MANY_FILES, type ListedFile } from '../../common/library/adding';
import { isJad, jarStemIn, stemOf } from '../../common/library/file-names';
import { WordedError } from '../../common/worded-error';

/** Larger than any real JAD, and small enough to read all those of a folder. */
const LARGEST_JAD_BYTES = 64 * 1024;

export interface FoundFile extends ListedFile {
  /** Where it is on this computer. */
  location: string;
}

const statOf = (location: string) => stat(location).catch(() => null);

/** A JAR's JAD or a JAD's JAR, by name or else by what the JAD says. */
class Neighbours {
  private readonly jars = new Map<string, string>();
  private readonly jads = new Map<string, string>();
  private jadsByJar: Map<string | null, string> | undefined;

  static async in(folder: string): Promise<Neighbours> {
    const neighbours = new Neighbours();
    for (const name of await readdir(folder).catch(() => [])) {
      const location = path.join(folder, name);
      if (isJad(name)) neighbours.jads.set(stemOf(name), location);
      else if (/\.jar$/i.test(name)) neighbours.jars.set(stemOf(name), location);
    }
    return neighbours;
  }

  async partnerOf(location: string): Promise<string | undefined> {
    const stem = stemOf(path.basename(location));
    if (!isJad(location)) return this.jads.get(stem) ?? (await this.readJads()).get(stem);
    return this.jars.get(stem) ?? this.jars.get((await jarStemAt(location)) ?? stem);
  }

  /** Leaves out those that have a JAR of their own name. */
  private async readJads(): Promise<Map<string | null, string>> {
    if (this.jadsByJar) return this.jadsByJar;
    this.jadsByJar = new Map();
    for (const [stem, jad] of this.jads)
      if (!this.jars.has(stem)) this.jadsByJar.set(await jarStemAt(jad), jad);
    return this.jadsByJar;
  }
}

async function jarStemAt(jad: string): Promise<string | null> {
  const stats = await statOf(jad);
  if (!stats?.isFile() || stats.size > LARGEST_JAD_BYTES) return null;
  return readFile(jad).then(jarStemIn, () => null);
}

/** Hidden files are left out, and links to folders too, which may lead round in a circle. */
async function* filesUnder(folder: string): AsyncGenerator<string> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => null);
  if (!entries) yield folder;
  for (const entry of entries ?? []) {
    if (entry.name.startsWith('.')) continue;
    const location = path.join(folder, entry.name);
    if (entry.isDirectory()) yield* filesUnder(location);
    else if (entry.isFile() || (await statOf(location))?.isFile()) yield location;
  }
}

async function* filesMeantBy(locations: readonly string[]): AsyncGenerator<string> {
  const folders = new Map<string, Neighbours>();
  for (const location of locations) {
    if ((await statOf(location))?.isDirectory()) {
      yield* filesUnder(location);
      continue;
    }
    yield location;
    const folder = path.dirname(location);
    const neighbours = folders.get(folder) ?? (await Neighbours.in(folder));
    folders.set(folder, neighbours);
    const partner = await neighbours.partnerOf(location);
    if (partner) yield partner;
  }
}

/** How many of their first folders they all share. */
function sharedDepthOf(locations: readonly string[]): number {
  const folders = locations.map((location) => location.split(path.sep).slice(0, -1));
  const [first = []] = folders;
  const depth = first.findIndex((name, at) => folders.some((folder) => folder[at] !== name));
  return depth < 0 ? first.length : depth;
}

/** Takes absolute paths. One that cannot be read is listed too, so that the player is told of it. */
export async function listFiles(locations: readonly string[]): Promise<FoundFile[]> {
  const depth = sharedDepthOf(locations);
  const found = new Map<string, FoundFile>();
  for await (const location of filesMeantBy(locations)) {
    const size = (await statOf(location))?.size ?? 0;
    found.set(location, { location, size, path: location.split(path.sep).slice(depth).join('/') });
    if (found.size > MAX_FILES) throw new WordedError(TOO_MANY_FILES);
  }
  return [...found.values()];
}
