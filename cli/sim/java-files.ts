// Finds a Java game's two files from either of them.
import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { codeOf, messageOf } from '../../common/errors';
import { openGame, type JavaGame } from '../../engine/java/game';
import { readAttributes } from '../../engine/java/suite/attributes';
import { MAX_ATTRIBUTES_BYTES, MAX_JAR_BYTES, requireAtMost } from '../../engine/java/suite/limits';

function about<Result>(file: string, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    const cause = codeOf(error) === 'ENOENT' ? 'There is no such file.' : messageOf(error);
    throw new Error(`${file}: ${cause}`, { cause: error });
  }
}

function read(file: string, limit: number) {
  return about(file, () => {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error('This is not a file.');
    requireAtMost(limit, stats.size, 'file');
    return { name: path.basename(file), bytes: new Uint8Array(readFileSync(file)) };
  });
}

function namesake(file: string, extension: string): string | undefined {
  const stem = file.slice(0, -extension.length);
  return [extension, extension.toUpperCase()].map((ending) => stem + ending).find(existsSync);
}

/** Only ever a file beside the JAD, whatever address that gives. */
function jarNamedIn(jadFile: string, jad: Uint8Array): string | undefined {
  const address = new Map(readAttributes(jad)).get('MIDlet-Jar-URL') ?? '';
  const name = /[^/\\]+\.jar$/i.exec(address.slice(-255))?.[0];
  const file = name && path.join(path.dirname(jadFile), name);
  return file && existsSync(file) ? file : undefined;
}

/** Throws a message that names the file and what is wrong with it. */
export function readGame(file: string): JavaGame {
  const isJad = /\.jad$/i.test(file);
  const jadFile = isJad ? file : namesake(file, '.jad');
  const jad = jadFile === undefined ? undefined : read(jadFile, MAX_ATTRIBUTES_BYTES);
  const jarFile = isJad && jad ? (namesake(file, '.jar') ?? jarNamedIn(file, jad.bytes)) : file;
  if (jarFile === undefined) throw new Error(`${file}: Its JAR is not beside it.`);
  const jar = read(jarFile, MAX_JAR_BYTES);
  return about(jarFile, () => openGame(jar, jad));
}
