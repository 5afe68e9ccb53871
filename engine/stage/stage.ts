import type { Keyboard } from '../../common/keyboard';
import type { PhoneKey } from '../../common/keys';
import type { Words } from '../../common/language/words';
import type { Settings, SettingsChange } from '../../common/settings';
import type { Shareable } from '../../common/sharing';
import type { Screen } from '../gfx/screen';
import type { Feedback } from '../sound/cues';
import type { Soundscape } from '../sound/mix';

export interface KeyEvent {
  key: PhoneKey;
  action: 'press' | 'repeat' | 'release';
}

/** In ticks: the wait before a held key first repeats, and between repeats. */
export interface Repeat {
  delay: number;
  interval: number;
}

/** One screenful of the phone. While it is active it alone gets keys and draws. */
export interface Stage {
  key(event: KeyEvent): void;
  /** Only reads. `ambientMs` goes on through a pause, for as long as anything moves. */
  draw(screen: Screen, ambientMs: number): void;
  /** What the LCD shows, in words. */
  describe(): string;

  /** A run stands still behind it, which is the first thing that `describe` says. */
  readonly isPaused?: boolean;
  /** The label of the row, icon or button that is highlighted. */
  readonly chosen?: Words | undefined;
  /** Stops 2 4 6 8 and 5 from arriving as the directions and fire. */
  readonly usesDigits?: boolean;
  /** The keyboard's numpad goes by its labels. */
  readonly isForDialling?: boolean;
  /** What the copy shortcut copies. */
  readonly shareable?: Shareable | undefined;
  /** The page leans in on a run, and out at the idle screen. */
  readonly place?: 'idle' | 'run';
  /** It could not be come back to, so a paste starts nothing by itself. */
  readonly isResult?: boolean;
  /** A finger that is drawn across the LCD holds that direction. */
  readonly takesSwipes?: boolean;
  /** Keys to show as pressed on the keypad. */
  readonly shownKeys?: readonly PhoneKey[];
  /** A paste would interrupt something, and so does nothing. */
  readonly isBusy?: boolean;
  /** It gets `end`, which otherwise leaves for the idle screen. */
  readonly takesEnd?: boolean;
  /** Both halves of a double click count. */
  readonly takesEveryClick?: boolean;
  /** The real keyboard types, and its letters do not work the keypad. */
  readonly takesText?: boolean;
  /** While it takes text. `\b` deletes. */
  enterText?(text: string): void;
  repeatOf?(key: PhoneKey): Repeat | null;
  /** A click on something that `draw` offered under this index. */
  point?(index: number): void;
  /** After `point`: the pointer, still down, has come to another index of the same offer. */
  drag?(index: number): void;
  lift?(): void;
  /** A turn of the mouse's wheel. Positive is downwards. */
  scroll?(steps: number): void;
  /** Sounds that go on by themselves, and that the loudspeaker follows. */
  soundscape?(): Soundscape | undefined;
  /** When a still screen will next look different. */
  msUntilRedraw?(): number;
  /** Ticks come, and frames are drawn, only while this is true. */
  isMoving?(): boolean;
  tick?(): void;
  /** Called after a frame is out, for work that must not delay it. */
  checkpoint?(): void;
  /** The player has gone away. */
  suspend?(): void;
  /** Another stage is taking over. Not called on a stage that threw. */
  leave?(): void;
}

/** What a stage may use of the phone around it. */
export interface StageContext extends Feedback {
  readonly screen: Screen;
  readonly settings: Settings;
  readonly keyboard: Keyboard;
  changeSettings(change: SettingsChange): void;
  now(): Date;
  /** Puts text on the clipboard, which may refuse it. */
  copy(shareable: Shareable, onCopied: () => void): void;
  /** Stops all sound. */
  hush(): void;
  /** Leaves the active stage for this one. */
  enter(stage: Stage): void;
  /** The keys that are down, since whenever. The active stage will hear of their release. */
  claimHeldKeys(): PhoneKey[];
}
