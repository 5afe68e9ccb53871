// What people mistake for a Java phone game.
import { phrase, t, type Phrase } from '../../../common/language/words';

export const NO_GAME = phrase('This is a zip with no Java program in it.');

/** The number that names the format: first in a package for Symbian 9, and third in an older one. */
const SYMBIAN_MARKS = [
  { at: 0, mark: 0x10201a7a },
  { at: 8, mark: 0x10000419 },
];

/** By how they begin. */
const OTHER_FILES: [start: RegExp, cause: Phrase][] = [
  [/^$/, phrase('This file is empty, like a download that did not start.')],
  [
    /^\s*<(!doctype html|html)/i,
    phrase('This is a web page that was saved in the place of a game.'),
  ],
  [/^Rar!/, phrase('This is a RAR archive, so it has to be unpacked first.')],
  [/^7z\ufffd/, phrase('This is a 7-Zip archive, so it has to be unpacked first.')],
];
const TELLING_BYTES = 64;

/** Of a file that has no zip's directory. */
export function whyNoZip(file: Uint8Array): string {
  const text = new TextDecoder().decode(file.subarray(0, TELLING_BYTES));
  const known = OTHER_FILES.find(([start]) => start.test(text));
  return known ? String(known[1]) : t('This file is not a JAR.');
}

export function refuseSymbianPackage(file: Uint8Array): void {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  if (
    SYMBIAN_MARKS.some(({ at, mark }) => at + 4 <= file.length && view.getUint32(at, true) === mark)
  )
    throw new Error(t('This is a Symbian package, not a Java phone game.'));
}

/** Of a zip that names no MIDlet. */
export function whyNoMidlet(paths: readonly string[], mainClass: string | null): string {
  if (paths.includes('AndroidManifest.xml'))
    return t('This is an Android app, not a Java phone game.');
  if (mainClass !== null)
    return t('This JAR is a program for a desktop computer, not for a phone.');
  if (paths.some((path) => path.endsWith('.class'))) return t('This JAR names no MIDlet to start.');
  if (paths.some((path) => /\.jar$/i.test(path)))
    return t('This is a zip with a JAR inside, so it has to be unpacked first.');
  return String(NO_GAME);
}
