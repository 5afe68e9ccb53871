// How a JAR and its JAD are known to belong together.
import { linesOf, withoutUtf16 } from './legacy-text';

const JAR_URL = /^\s*MIDlet-Jar-URL\s*:(.*)/i;
const LONGEST_ADDRESS = 2048;

export const nameOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);
export const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1);
/** A browser may add `.txt` to one that it saves. */
export const isJad = (path: string) => /\.jad(\.txt)?$/i.test(path);

/** A name without its ending, in which neither letter case nor the form of an accent counts. */
export function stemOf(path: string): string {
  return nameOf(path)
    .replace(/(\.ja[rd])?\.[^.]*$|_ja[rd]$/i, '')
    .normalize()
    .toLowerCase();
}

function unescaped(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** The stem of the JAR that a JAD names. The rest of its address is never used. */
export function jarStemIn(jad: Uint8Array): string | null {
  const line = linesOf(withoutUtf16(jad)).find((candidate) => JAR_URL.test(candidate));
  const address = JAR_URL.exec(line ?? '')?.[1]?.trim();
  if (!address || address.length > LONGEST_ADDRESS) return null;
  // It may end the path, or be a value in the query.
  const parts = address.split(/[/\\?]/);
  const names = address.includes('?') ? address.split(/[/\\?&=#]/) : parts;
  const name = names.findLast((part) => /\.jar$/i.test(part)) ?? parts.at(-1) ?? '';
  return stemOf(unescaped(name));
}
