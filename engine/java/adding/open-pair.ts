import { t } from '../../../common/language/words';
import { nameOf } from '../../../common/library/file-names';
import { openGame, type JavaGame, type NamedFile } from '../game';
import { openSuite } from '../suite';
import { MAX_JAR_BYTES, requireAtMost } from '../suite/limits';
import type { Match } from './pairing';

async function read(path: string, blob: Blob): Promise<NamedFile> {
  requireAtMost(MAX_JAR_BYTES, blob.size, 'file');
  const buffer = await blob.arrayBuffer().catch((cause: unknown) => {
    throw new Error(t('This file cannot be read. It may have been moved.'), { cause });
  });
  return { name: nameOf(path), bytes: new Uint8Array(buffer) };
}

function suiteOrNull(jar: NamedFile, jad?: NamedFile) {
  try {
    return openSuite(jar.bytes, jad?.bytes);
  } catch {
    return null;
  }
}

/** Another game's JAD would rename this one, or keep it from starting. */
function isOwnJad(jar: NamedFile, jad: NamedFile, isSure: boolean): boolean {
  const together = suiteOrNull(jar, jad);
  if (together && isSure) return true;
  const alone = suiteOrNull(jar);
  // If neither opens, the cause is to be told of the two that belong together.
  if (!alone) return isSure || together !== null;
  return alone.name.toLowerCase() === together?.name.toLowerCase();
}

/** Leaves out a JAD that does not fit. Throws a message for the player if there is no game. */
export async function openPair(path: string, blob: Blob, match?: Match): Promise<JavaGame> {
  const jar = await read(path, blob);
  if (!match) return openGame(jar);
  const jad = await read(match.jad.path, match.jad.blob);
  return openGame(jar, isOwnJad(jar, jad, match.isSure) ? jad : undefined);
}
