// What the library knows of one Java game without opening its JAR.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import * as z from 'zod/mini';
import { gameOptionsSchema, type GameOptions } from './game-options';

export const MAX_NAME_LENGTH = 200;
export const MAX_ICON_CHARACTERS = 32_768;
const HASH_DIGITS = 32;

/** Only these become paths, never a name from a JAR. */
export const hashSchema = z.string().check(z.regex(/^[0-9a-f]{32}$/));

const name = z.string().check(z.maxLength(MAX_NAME_LENGTH));
/** In milliseconds since 1970. */
const date = z.number();

/** What its files say. */
export const gameFactsSchema = z.object({
  /** The hash of its JAR. */
  id: hashSchema,
  /** The hash of its vendor and name. Games that have the same one share their record stores. */
  suite: hashSchema,
  title: name,
  vendor: name,
  version: name,
  fileName: name,
  jarBytes: z.int(),
  /** A small PNG, in base64. */
  icon: z.nullable(z.base64().check(z.maxLength(MAX_ICON_CHARACTERS))),
  guessed: gameOptionsSchema,
});

/** What the player has made of it. */
const usageSchema = z.object({
  chosen: z.partial(gameOptionsSchema),
  /** Null for the one that fits its screen best. */
  handset: z.nullable(z.string().check(z.maxLength(300))),
  isFavourite: z.boolean(),
  /** It has a moment to go on from. */
  isWaiting: z.boolean(),
  addedAt: date,
  playedAt: z.nullable(date),
  playedMs: z.number().check(z.nonnegative()),
});

export const entrySchema = z.extend(gameFactsSchema, usageSchema.shape);
export const entryChangeSchema = z.partial(z.omit(usageSchema, { isWaiting: true, addedAt: true }));

export type GameFacts = z.infer<typeof gameFactsSchema>;
export type LibraryEntry = z.infer<typeof entrySchema>;
export type EntryChange = z.infer<typeof entryChangeSchema>;

export function hashOf(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes)).slice(0, HASH_DIGITS);
}

export function suiteHashOf(vendor: string, suiteName: string): string {
  return hashOf(new TextEncoder().encode(JSON.stringify([vendor, suiteName])));
}

export function newEntry(facts: GameFacts, addedAt: number): LibraryEntry {
  const unplayed = { isWaiting: false, playedAt: null, playedMs: 0 };
  return { ...facts, ...unplayed, chosen: {}, handset: null, isFavourite: false, addedAt };
}

export function optionsOf({ guessed, chosen }: LibraryEntry): GameOptions {
  return { ...guessed, ...chosen };
}

/** The one that was last played or added comes first. */
export function byRecency(a: LibraryEntry, b: LibraryEntry): number {
  const lastUsed = ({ playedAt, addedAt }: LibraryEntry) => Math.max(playedAt ?? 0, addedAt);
  return lastUsed(b) - lastUsed(a) || a.title.localeCompare(b.title);
}
