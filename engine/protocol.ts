// The messages between the renderer and the engine's worker.
import type { LayoutMap } from '../common/keyboard';
import type { PhoneKey } from '../common/keys';
import type { DocumentWrite } from '../common/saves/copies';
import type { Startup } from '../common/saves/store';
import type { SettingsChange } from '../common/settings';
import type { Handset, ScreenSpec } from '../common/skin';
import type { Clip } from './timeline/clip';

/** A tone, or a rest if `hertz` is 0. */
export interface Note {
  hertz: number;
  ms: number;
}

/** Only dialling tones are sines. */
export type Wave = 'square' | 'sine';

/** How the LCD's pixels are put on the canvas. */
export interface Magnification {
  /** Canvas pixels to each LCD pixel: a whole number. */
  zoom: number;
  /** Whether the canvas is shown pixel for pixel, so that a grid would cause no moiré. */
  exact: boolean;
}

/** A run to go straight into, as it was typed in the page's address. */
export interface Launch {
  game: string;
  seed: string | null;
}

export type PhoneStartup = Omit<Startup, 'saveTrouble'> & {
  launch: Launch | null;
  ownHandsets: Handset[];
};

/** One game's save file, checked whole. */
export interface Inspection {
  id: string;
  title: string;
  /** Why it cannot be used, or null. */
  problem: string | null;
  /** What it holds, such as "12 games played, one waiting". */
  summary: string;
}

export interface Battery {
  /** From 0 to 1. */
  level: number;
  isCharging: boolean;
}

/** What the page must know of the screen that the phone is on. */
export interface ScreenFacts {
  /** The numpad goes by its labels. */
  isForDialling: boolean;
  /** What the copy shortcut copies. */
  number: string | null;
  /** Keys to show as pressed, in a replay. */
  shownKeys: readonly PhoneKey[];
}

/** The one message that the GIF worker takes. */
export interface GifJob {
  clip: Clip;
  screen: ScreenSpec;
  backlight: string;
}

export type FromGifWorker =
  { type: 'progress'; share: number } | { type: 'done'; bytes: Uint8Array<ArrayBuffer> };

export type GifNews =
  | { stage: 'encoding'; share: number }
  /** `dropped` if the player closed the save dialog. */
  | { stage: 'saved' | 'dropped' }
  | { stage: 'failed'; cause: string };

/** A mouse or a finger on the LCD. Places are in shares of its width and height. */
export type PointerAction =
  | { kind: 'press' | 'move'; x: number; y: number }
  | { kind: 'lift' }
  /** Positive is downwards. */
  | { kind: 'wheel'; steps: number };

export type ToEngine =
  | { type: 'start'; startup: PhoneStartup }
  /** May come again with a fresh canvas. Nothing is shown until a `magnify` has come too. */
  | { type: 'canvas'; canvas: OffscreenCanvas }
  | { type: 'magnify'; magnification: Magnification }
  /** Whether the player has asked their system for reduced motion. */
  | { type: 'calm'; isCalm: boolean }
  | { type: 'key'; key: PhoneKey; down: boolean }
  | { type: 'pointer'; action: PointerAction }
  | { type: 'layout'; layout: LayoutMap }
  | { type: 'copied' }
  | { type: 'paste'; text: string }
  | { type: 'battery'; battery: Battery | null }
  | { type: 'gifNews'; news: GifNews }
  /** Settings changed outside the engine. Its own changes are not echoed. */
  | { type: 'settings'; change: SettingsChange }
  | { type: 'ownHandsets'; handsets: Handset[] }
  /** Answered with `pong`, and draws nothing. */
  | { type: 'ping' }
  /** Answered with `captured`. */
  | { type: 'capture' }
  /** Checks the texts of save files, by game id. Needs no `start`. Answered with `inspected`. */
  | { type: 'inspect'; saves: Record<string, string> }
  /** Releases every key, pauses the run and saves it. Answered with `suspended`. */
  | { type: 'suspend' };

export type FromEngine =
  /** Notes to play one after another, over whatever is still sounding. */
  | { type: 'sound'; notes: readonly Note[]; wave: Wave }
  /** Stops all sound. */
  | { type: 'hush' }
  | { type: 'vibrate'; ms: number }
  /** What the LCD shows, in words. Sent only when it changes. */
  | { type: 'status'; text: string }
  /** Sent only when they change. */
  | { type: 'facts'; facts: ScreenFacts }
  /** Answered with `copied`, if the clipboard took it. */
  | { type: 'copy'; text: string }
  /** Answered with `gifNews`, until `cancelGif`. */
  | { type: 'saveGif'; job: GifJob }
  | { type: 'cancelGif' }
  | { type: 'save'; write: DocumentWrite }
  | { type: 'settings'; change: SettingsChange }
  | { type: 'error'; message: string }
  /** Sent before the first work since the last `pong`, so that the page can watch for a hang. */
  | { type: 'working' }
  | { type: 'pong' }
  /** The LCD at 1:1. */
  | { type: 'captured'; image: ImageData }
  | { type: 'inspected'; inspections: Inspection[] }
  | { type: 'suspended' };
