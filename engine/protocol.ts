// The messages between the renderer and the engine's worker.
import type { LayoutMap } from '../common/keyboard';
import type { Hotkey, PhoneKey } from '../common/keys';
import type { LanguagePack } from '../common/language/pack';
import type { LibraryNews } from '../common/library/game-library';
import type { SettingsChange } from '../common/settings';
import type { Shareable } from '../common/sharing';
import type { Handset } from '../common/skin';
import type { Inspection } from './phone/inspect-saves';
import type { Battery, FromPhone, PhoneStartup, PointerAction } from './phone/port';
import type { Mix } from './sound/mix';
import type { GifJob, GifNews } from './timeline/gif/job';

export type { Launch } from './phone/port';
export type { Note, Wave } from './sound/tune';
export type { Battery, GifJob, GifNews, Inspection, Mix, PointerAction };

/** How the LCD's pixels are put on the canvas. */
export interface Magnification {
  /** Canvas pixels to each LCD pixel: a whole number. */
  zoom: number;
  /** Whether the canvas is shown pixel for pixel, so that a grid would cause no moiré. */
  exact: boolean;
}

/** What the page must know of the screen that the phone is on. */
export interface ScreenFacts {
  isPaused: boolean;
  /** The numpad goes by its labels. */
  isForDialling: boolean;
  /** What the copy shortcut copies. */
  shareable: Shareable | null;
  place: 'idle' | 'run' | null;
  /** Keys to show as pressed, in a replay. */
  shownKeys: readonly PhoneKey[];
  /** The keyboard types, and its letters do not work the keypad. */
  takesText: boolean;
}

export type ToSoundWorker =
  /** Samples go to `speaker` in pieces, and it answers each once it has been played. */
  | { type: 'start'; sampleRate: number; speaker: MessagePort }
  | { type: 'mix'; mix: Mix; sentAt: number }
  | { type: 'bank'; bank: ArrayBuffer };

export type FromSoundWorker =
  | { type: 'needBank' }
  | { type: 'sounding'; isSounding: boolean }
  | { type: 'error'; message: string };

export interface ToGifWorker {
  job: GifJob;
  pack: LanguagePack;
}

export type FromGifWorker =
  { type: 'progress'; share: number } | { type: 'done'; bytes: Uint8Array<ArrayBuffer> };

/** What the page may ask of the engine, and wait for. */
export interface EngineCalls {
  /** Releases every key, pauses the run and saves it. The `save` is sent before the answer. */
  suspend(): void;
  /** The LCD at 1:1, or null before `start`. */
  capture(): ImageData | null;
  /** Checks the texts of save files, by game id. Needs no `start`. */
  inspect(saves: Record<string, string>): Inspection[];
}

/** One of `EngineCalls`, a call of the library, or an answer, as birpc packs it. It keeps its place among the messages. */
export interface Call {
  type: 'call';
  packet: unknown;
}

export type ToEngine =
  | { type: 'start'; startup: PhoneStartup }
  /** The page loads a language, since the engine can fetch nothing. It comes before `start` too. */
  | { type: 'language'; pack: LanguagePack }
  /** May come again with a fresh canvas. Nothing is shown until a `magnify` has come too. */
  | { type: 'canvas'; canvas: OffscreenCanvas }
  | { type: 'magnify'; magnification: Magnification }
  /** Whether the player has asked their system for reduced motion. */
  | { type: 'calm'; isCalm: boolean }
  /** Whether the page is worked mainly by a finger. */
  | { type: 'touched'; isTouched: boolean }
  | { type: 'key'; key: PhoneKey; down: boolean }
  | { type: 'hotkey'; hotkey: Hotkey; down: boolean }
  | { type: 'pointer'; action: PointerAction }
  | { type: 'layout'; layout: LayoutMap }
  | { type: 'copied' }
  | { type: 'paste'; text: string }
  /** While the screen takes text. `\b` deletes. */
  | { type: 'text'; text: string }
  | { type: 'library'; news: LibraryNews }
  /** Opens a Java game of the library, paused if it is waiting. */
  | { type: 'playGame'; id: string }
  /** Shows the list of games, at a Java game. */
  | { type: 'showGame'; id: string }
  | { type: 'battery'; battery: Battery | null }
  | { type: 'gifNews'; news: GifNews }
  /** Settings changed outside the engine. Its own changes are not echoed. */
  | { type: 'settings'; change: SettingsChange }
  | { type: 'ownHandsets'; handsets: Handset[] }
  /** Answered with `pong`, and draws nothing. */
  | { type: 'ping' }
  | Call;

export type FromEngine =
  | FromPhone
  /** What the LCD shows, in words. Sent only when it changes. */
  | { type: 'status'; text: string }
  /** Sent only when they change. */
  | { type: 'facts'; facts: ScreenFacts }
  /** Sent before the first work since the last `pong`, so that the page can watch for a hang. */
  | { type: 'working' }
  | { type: 'pong' }
  | Call;
