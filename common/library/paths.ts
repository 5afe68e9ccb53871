// Where the library keeps each thing. `id` and `suite` are hashes.
import type { SlotName } from './game-library';
import type { LockerPath } from './locker';

export const PATHS = {
  entry: (id: string): LockerPath => `entries/${id}.json`,
  /** Of a game that was removed with its saves kept. */
  removedEntry: (id: string): LockerPath => `entries/${id}.removed.json`,
  jar: (id: string): LockerPath => `jars/${id}.jar`,
  jad: (id: string): LockerPath => `jars/${id}.jad`,
  stores: (suite: string): LockerPath => `stores/${suite}.stores`,
  waiting: (id: string): LockerPath => `moments/${id}.waiting`,
  slot: (id: string, name: SlotName): LockerPath => `moments/${id}.slot-${name}`,
  picture: (id: string): LockerPath => `pictures/${id}.png`,
};

export const previousOf = (path: LockerPath): LockerPath => `${path}.previous`;

export function asideOf(path: LockerPath, when: Date): LockerPath {
  return `${path}.damaged-${when.toISOString().replaceAll(/[:.]/g, '-')}`;
}

/** The game whose entry, or whose entry's previous copy, a file is. */
export function idOfEntryAt(path: LockerPath): string | undefined {
  return /^entries\/([0-9a-f]{32})\.json(?:\.previous)?$/.exec(path)?.[1];
}
