/**
 * All of the player's files but the saves, by their paths in the app's folder: `games/…`, `skins/…`
 * and `imports/…`. Each method rejects with a sentence that a player can read.
 */
export interface Vault {
  /** Every file below a folder. */
  list(folder: string): Promise<string[]>;
  /** Resolves to null if there is no such file. */
  read(path: string): Promise<Uint8Array | null>;
  /** Atomic: afterwards the file holds all of the old bytes or all of the new. */
  write(path: string, bytes: Uint8Array): Promise<void>;
  /** Replaces `to`. Does nothing if there is no `from`. */
  move(from: string, to: string): Promise<void>;
  /** Removes a folder with all that is in it. */
  clear(folder: string): Promise<void>;
}
