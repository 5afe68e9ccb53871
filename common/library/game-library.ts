// The player's Java games, as the page and the engine see them.
import type { EntryChange, GameFacts, LibraryEntry } from './entry';

export const NUMBERED_SLOTS = ['1', '2', '3', '4', '5', '6'] as const;
/** `undo` holds what the last load replaced. */
export const SLOT_NAMES = ['quick', ...NUMBERED_SLOTS, 'undo'] as const;
export type SlotName = (typeof SLOT_NAMES)[number];

export interface GameFiles {
  jar: Uint8Array;
  jad: Uint8Array | null;
}

export type NewGame = GameFiles & { facts: GameFacts };

export interface OpenedGame extends GameFiles {
  /** Only the engine can read these two. */
  stores: Uint8Array | null;
  waiting: Uint8Array | null;
  /** What was found damaged, and has been set aside. */
  damage: ('waiting' | 'newestStores' | 'stores')[];
}

export interface SlotHeading {
  /** In milliseconds since 1970. */
  savedAt: number;
  /** A PNG. */
  picture: Uint8Array;
}

export type Slot = SlotHeading & { moment: Uint8Array };
export type SlotHeadings = Partial<Record<SlotName, SlotHeading | 'damaged'>>;

/** Sent to every page, the one that caused it too. */
export interface LibraryNews {
  changed: LibraryEntry[];
  removed: string[];
}

/**
 * Calls take effect in their order. One that rejects does so with a message for the player.
 * What is "kept" is written soon, and tried again until that works.
 */
export interface GameLibrary {
  listGames(): Promise<LibraryEntry[]>;
  /** A JAR that is there already keeps all that the player has made of it. */
  addGame(game: NewGame): Promise<{ entry: LibraryEntry; isNew: boolean }>;
  changeGame(id: string, change: EntryChange): Promise<void>;
  /** Record stores that another game shares are never erased. */
  removeGame(id: string, saves: 'keep' | 'erase'): Promise<void>;
  openGame(id: string): Promise<OpenedGame>;

  keepStores(id: string, stores: Uint8Array): Promise<void>;
  /** Null once there is nothing to go on from. */
  keepWaiting(id: string, moment: Uint8Array | null): Promise<void>;
  /** For a moment that is whole, but that the engine cannot restore. */
  setWaitingAside(id: string): Promise<void>;
  /** A PNG of the game in play. */
  keepPicture(id: string, png: Uint8Array): Promise<void>;
  pictureOf(id: string): Promise<Uint8Array | null>;

  listSlots(id: string): Promise<SlotHeadings>;
  /** Resolves once it is written. */
  saveSlot(id: string, name: SlotName, slot: Slot): Promise<void>;
  loadSlot(id: string, name: SlotName): Promise<Slot | null>;
}

export const LIBRARY_CALLS = [
  'listGames',
  'addGame',
  'changeGame',
  'removeGame',
  'openGame',
  'keepStores',
  'keepWaiting',
  'setWaitingAside',
  'keepPicture',
  'pictureOf',
  'listSlots',
  'saveSlot',
  'loadSlot',
] as const satisfies readonly (keyof GameLibrary)[];

type Forward = (name: keyof GameLibrary, args: unknown[]) => Promise<unknown>;

/** A library that is somewhere else, such as in another process. */
export function libraryThrough(forward: Forward): GameLibrary {
  const calls = LIBRARY_CALLS.map((name) => [name, (...args: unknown[]) => forward(name, args)]);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- The far end is a `GameLibrary`.
  return Object.fromEntries(calls) as GameLibrary;
}

/** A library that is fetched when it is first called. */
export function libraryFrom(get: () => GameLibrary | Promise<GameLibrary>): GameLibrary {
  return libraryThrough(async (name, args): Promise<unknown> => {
    const library = await get();
    return Reflect.apply(library[name], library, args);
  });
}
