// What people mistake for a Java phone game.

/** The number that names the format: first in a package for Symbian 9, and third in an older one. */
const SYMBIAN_MARKS = [
  { at: 0, mark: 0x10201a7a },
  { at: 8, mark: 0x10000419 },
];

export function refuseSymbianPackage(file: Uint8Array): void {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  if (
    SYMBIAN_MARKS.some(({ at, mark }) => at + 4 <= file.length && view.getUint32(at, true) === mark)
  )
    throw new Error('This is a Symbian package, not a Java phone game.');
}

/** Of a zip that names no MIDlet. */
export function whyNoMidlet(paths: readonly string[], mainClass: string | null): string {
  if (paths.includes('AndroidManifest.xml'))
    return 'This is an Android app, not a Java phone game.';
  if (mainClass !== null) return 'This JAR is a program for a desktop computer, not for a phone.';
  if (paths.some((path) => path.endsWith('.class'))) return 'This JAR names no MIDlet to start.';
  if (paths.some((path) => /\.jar$/i.test(path)))
    return 'This is a zip with a JAR inside, so it has to be unpacked first.';
  return 'This is a zip with no Java program in it.';
}
