// A Java game as a player brings it.
import { DEFAULT_OPTIONS, type MidletOptions } from './options';
import { openSuite, type Suite } from './suite';

export interface JavaGame {
  fileName: string;
  /** Of its JAR, and of its JAD if it has one. */
  fileNames: readonly string[];
  jar: Uint8Array;
  jad: Uint8Array | undefined;
  suite: Suite;
  options: MidletOptions;
}

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

/** With the usual options. Throws a message for the player if the files are no MIDlet's. */
export function openGame(jar: NamedFile, jad?: NamedFile): JavaGame {
  return {
    fileName: jar.name,
    fileNames: jad ? [jar.name, jad.name] : [jar.name],
    jar: jar.bytes,
    jad: jad?.bytes,
    suite: openSuite(jar.bytes, jad?.bytes),
    options: DEFAULT_OPTIONS,
  };
}
