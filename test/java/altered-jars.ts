// The test MIDlets' JARs, changed in one way or another.
import { readFileSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';

export const jarFile = (name: string) => `test/java/midlets/${name}.jar`;

/** With a text replaced in each of its files, and other files added. In a class, keep the length. */
export function alteredJar(name: string, from: string, to: string, added = {}): Buffer {
  const alter = (bytes: Uint8Array) =>
    Buffer.from(Buffer.from(bytes).toString('latin1').replaceAll(from, to), 'latin1');
  const files = Object.entries(unzipSync(readFileSync(jarFile(name))));
  const altered = Object.fromEntries(files.map(([path, bytes]) => [path, alter(bytes)]));
  return Buffer.from(zipSync({ ...altered, ...added }));
}

/** Its canvas extends a class of an API that the phone lacks. */
export const tinyIn3d = () => alteredJar('Tiny', 'lcdui/Canvas', 'm3g/Canvas3D');
