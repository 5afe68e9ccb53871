// What passes between the phone and the world outside the engine.
import type { GameLibrary } from '../../common/library/game-library';
import type { DocumentWrite } from '../../common/saves/copies';
import type { Startup } from '../../common/saves/store';
import type { SettingsChange } from '../../common/settings';
import type { Shareable } from '../../common/sharing';
import type { Handset } from '../../common/skin';
import type { Mix } from '../sound/mix';
import type { Note, Wave } from '../sound/tune';
import type { GifJob } from '../timeline/gif/job';

/** A run to go straight into, as it was typed in the page's address. */
export type Launch = { game: string; seed: string | null } | { dial: string };

export type PhoneStartup = Omit<Startup, 'saveTrouble'> & {
  /** Something that went well, to tell after the notices. */
  news?: string;
  launch: Launch | null;
  ownHandsets: Handset[];
};

export interface Battery {
  /** From 0 to 1. */
  level: number;
  isCharging: boolean;
}

/** A mouse or a finger on the LCD. Places are in shares of its width and height. */
export type PointerAction =
  /** `finger` is a fingertip's width, and is left out for a mouse or a pen. */
  | { kind: 'press'; x: number; y: number; finger?: number | undefined }
  | { kind: 'move'; x: number; y: number }
  | { kind: 'lift' }
  /** Positive is downwards. */
  | { kind: 'wheel'; steps: number };

export type FromPhone =
  /** Notes to play one after another, over whatever is still sounding. */
  | { type: 'sound'; notes: readonly Note[]; wave: Wave }
  /** A Java game's sounds have changed. */
  | { type: 'mix'; mix: Mix }
  /** Stops all notes. */
  | { type: 'hush' }
  | { type: 'vibrate'; ms: number }
  /** Answered with `copied`, if the clipboard took it. */
  | { type: 'copy'; shareable: Shareable }
  /** Answered with `gifNews`, until `cancelGif`. */
  | { type: 'saveGif'; job: GifJob }
  | { type: 'cancelGif' }
  /** The player wants to pick files to add, or to have the sample game. */
  | { type: 'chooseGames' | 'addSample' }
  | { type: 'save'; write: DocumentWrite }
  | { type: 'settings'; change: SettingsChange }
  | { type: 'error'; message: string };

export interface PhonePort {
  send(message: FromPhone): void;
  newSeed(): number;
  now(): Date;
  /** A simulator may have none. */
  library?: GameLibrary;
  /** The phone has changed by itself, between messages. */
  wake?(): void;
}
