// Whatever can be played. History, rewind, replay, GIF, pause and autosave know nothing else.
import type { PhoneKey } from '../../common/keys';
import type { Rect } from '../base/geometry';
import type { Screen } from '../gfx/screen';
import type { Feedback } from '../sound/cues';
import type { Sounding } from '../sound/mix';
import type { KeyEvent, Repeat } from '../stage/stage';
import type { SoftKeys } from '../ui/chrome';

/** The pointer, on something that the machine offered as it drew. */
export type Touch = { pressed: number } | { draggedTo: number } | { isLifted: true };

/** All that changes a machine besides ticks. */
export type Input =
  | KeyEvent
  | Touch
  /** From the real keyboard, where `\b` deletes. */
  | { text: string }
  /** Time that passed while it was not moving. */
  | { restedMs: number }
  /** A move that it has worked out for itself. */
  | { move: number };

/** Only its own kind of machine can read one. It is never changed, and can be sent to another worker. */
export interface Snapshot {
  /** The memory that keeping it takes. */
  readonly bytes: number;
}

/** What another worker needs in order to make such a machine. */
export interface Recipe {
  kind: string;
}

export interface Effects extends Feedback {
  /** False in playback, which must write nothing that outlives it. */
  readonly isLive: boolean;
  /** With the input in hand the player takes a turn, which can be taken back. */
  markTurn(): void;
}

/** What a machine is told as it draws. */
export interface Frame {
  /** The part of the screen to fill. */
  area: Rect;
  ambientMs: number;
  isPaused: boolean;
  /** How long ago it ended, or null while it goes on. */
  endedMs: number | null;
}

/** A machine has this long to play out its end. */
export const FINALE_MS = 1400;

export interface HistoryBudget {
  bytes: number;
  /** How far apart old snapshots may be thinned: a seek plays up to this many ticks. */
  widestGapTicks: number;
}

/** The same snapshot, inputs and ticks must always give the same machine. */
export interface Machine {
  readonly recipe: Recipe;
  readonly historyBudget: HistoryBudget;
  /** Such a one counts the player in after a pause, is rewound, and follows the speed setting. */
  readonly isRealTime: boolean;
  readonly usesDigits: boolean;
  readonly takesDrags: boolean;
  /** Whether the keyboard should type, and not work the keypad. */
  readonly takesText?: boolean;
  repeatOf(key: PhoneKey): Repeat | null;

  /** The keys that are down, the latest last. */
  readonly held: readonly PhoneKey[];
  /** Ticks come only while this is true. */
  readonly isMoving: boolean;
  readonly hasEnded: boolean;
  take(input: Input, effects: Effects): void;
  tick(effects: Effects): void;
  /** After a tick of live play. The move is noted as an input, so playback need not work it out. */
  dueMove?(): number | null;
  /** Between frames: gets on with that move, and changes nothing else. */
  thinkAhead?(): void;

  snapshot(): Snapshot;
  restore(snapshot: Snapshot): void;
  /** Another of its kind to restore into, which writes nothing that outlives it. */
  twin(): Machine;

  /** Only reads. Returns the room for a sign such as Paused. */
  draw(screen: Screen, frame: Frame): Rect;
  describe(): string;
  /** Only reads. It keeps moving for as long as there are any. */
  sounds?(): Sounding[];
  /** Whether it takes the soft keys' room too. */
  isFullScreen(screen: Screen): boolean;
  /** Whether its picture moves by `ambientMs` while it stands still. */
  readonly isAnimated: boolean;
  /** One that fills the screen may label the soft keys itself, and say where a badge hides least. */
  drawSoftKeys?(screen: Screen, softKeys: SoftKeys): void;
  badgeRoom?(screen: Screen): Rect | undefined;
}
