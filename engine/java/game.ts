// A Java game as a player brings it: its files, and what they let us guess.
import { SCREEN_SIDE } from '../../common/library/game-options';
import type { Size } from '../base/geometry';
import { DEFAULT_OPTIONS, type MidletOptions } from './options';
import { openSuite, type Suite } from './suite';

export interface JavaGame {
  fileName: string;
  jar: Uint8Array;
  jad: Uint8Array | undefined;
  suite: Suite;
  options: MidletOptions;
}

/** The first size, such as `176x208`, that a screen can have. */
export function screenIn(text: string): Size | undefined {
  const isSide = (side: number) => side >= SCREEN_SIDE.least && side <= SCREEN_SIDE.most;
  return [...text.matchAll(/(\d+)[x×](\d+)/gi)]
    .map(([, width, height]) => ({ width: Number(width), height: Number(height) }))
    .find(({ width, height }) => isSide(width) && isSide(height));
}

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

/** Throws a message for the player if the files are no MIDlet's. */
export function openGame(jar: NamedFile, jad?: NamedFile): JavaGame {
  const screen = screenIn(jar.name) ?? screenIn(jad?.name ?? '') ?? DEFAULT_OPTIONS.screen;
  return {
    fileName: jar.name,
    jar: jar.bytes,
    jad: jad?.bytes,
    suite: openSuite(jar.bytes, jad?.bytes),
    options: { ...DEFAULT_OPTIONS, screen },
  };
}
