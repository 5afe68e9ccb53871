// All that a game declares. The stages, saves and records are built from this.
import type * as z from 'zod/mini';
import type { PhoneKey } from '../../common/keys';
import type { Words } from '../../common/language/words';
import type { Rect } from '../base/geometry';
import type { Screen } from '../gfx/screen';
import type { Effects, Frame } from '../timeline/machine';
import type { Tune } from '../sound/tune';
import type { PageBlock } from '../ui/blocks';
import type { Banner, SoftKeys } from '../ui/chrome';
import type { Choice } from '../ui/choice';
import type { Icon } from '../ui/icon';
import type { OptionTable, OptionValues } from './options';
import type { Random } from '../base/random';
import type { KeyEvent, Repeat } from '../stage/stage';

export interface Outcome {
  result: 'won' | 'lost' | 'draw' | 'over';
  score: number;
}

export interface RuleContext extends Omit<Effects, 'isLive'> {
  /** The keys that are down, the latest last. */
  readonly held: readonly PhoneKey[];
}

/**
 * A player whose move takes a search. The search is no part of the state: it runs between frames,
 * and whatever is left of it is finished on the tick that the move lands.
 */
export interface Opponent<State> {
  /** Null unless it is to move. The rules count this down, and change nothing that `think` reads. */
  ticksUntilMove(state: State): number | null;
  /** Only reads. It is bounded by work done, and yields after about every millisecond's worth. */
  think(state: State): Generator<void, number, void>;
  /** Makes the move that `think` returned. */
  move(state: State, move: number, context: RuleContext): void;
}

/** How a run's state changes. Rules change it in place, and read no clock and no screen. */
export interface Rules<State, Options> {
  /** Passes only states that the rules and the view can handle. */
  stateSchema: z.ZodMiniType<State>;
  /** A real-time game counts the player in after a pause, is rewound, and follows the speed setting. */
  isRealTime: boolean;
  usesDigits?: boolean;
  opponent?: Opponent<State>;
  /** `previous` is the run that has just ended, if this one was started from its result. */
  start(options: Options, random: Random, previous?: State): State;
  key(state: State, event: KeyEvent, context: RuleContext): void;
  /** A click on a square that the view offered with `offerSquares`. By default a tap of `fire` follows it. */
  point?(state: State, square: number, context: RuleContext): void;
  /** After `point`: the pointer, still down, has come to another square. */
  drag?(state: State, square: number, context: RuleContext): void;
  lift?(state: State, context: RuleContext): void;
  /** Whether `hash` would give a hint now, which makes the run practice. The rules give it. */
  canHint?(state: State): boolean;
  /** Called 120 times a second for as long as `isMoving`. */
  tick(state: State, context: RuleContext): void;
  isMoving(state: State): boolean;
  outcome(state: State): Outcome | null;
  repeatOf?(key: PhoneKey, options: Options): Repeat | null;
}

export interface View<State> {
  /** Returns the room for a sign such as Paused: clear of the figures and, in real time, of the player. */
  draw(screen: Screen, state: State, frame: Frame): Rect;
  /** The state in words. It leaves out what changes every frame, because it may be spoken. */
  describe(state: State): string;
  /** Takes the soft keys' room too. Their labels lie over it in a pause, and a replay's bar takes it back. */
  isFullScreen?(screen: Screen, state: State): boolean;
  /** A full-screen view may label the soft keys itself while it plays. Only a label can be clicked. */
  drawSoftKeys?(screen: Screen, softKeys: SoftKeys, state: State): void;
  /** In a full-screen view the badge of an unranked run goes in this room's bottom right corner. */
  badgeRoom?(screen: Screen, state: State): Rect;
  /** Whether the picture moves by `ambientMs` while the rules stand still: in a pause, or a wait. */
  isAnimated?(state: State): boolean;
}

export interface Cover {
  ms: number;
  tune: Tune;
  draw(screen: Screen, elapsedMs: number): void;
}

export interface PlayEntry<Options> {
  /** Starts a run with these options changed. */
  play: Partial<Options>;
  /** An option to choose first, from a list that shows each choice's record. */
  ask?: string;
  /** In place of all that option's choices, those that the player has earned. One alone is not asked. */
  choices?(options: Options, bestScore: number): readonly Choice[];
}

/** A line of the game's menu, which starts a run, opens options, or shows a page. */
export type MenuEntry<Options> = { label: Words; detail: Words; icon: Icon } & (
  PlayEntry<Options> | { configure: readonly string[] } | { page: readonly PageBlock[] }
);

export interface RecordEntry {
  score: number;
  /** Of two equal scores, the quicker ranks higher. */
  ms: number;
}

export interface RecordRules<State> {
  /** Each combination of these options has records of its own. The result lists the last one's. */
  splitBy: readonly [string, ...string[]];
  /** Without this, the records are only how many runs were won. */
  ranking?: {
    /** Null for a run that does not rank. */
    entry(state: State): RecordEntry | null;
    format(entry: RecordEntry, options: OptionValues): string;
  };
}

export type WayBack = 'start' | 'phone';

export interface Result<Options> {
  headline: Words;
  icon: Icon;
  facts: readonly (readonly [label: Words, value: Words])[];
  /** The run that the left soft key offers. If it goes on from this one, it waits as Continue. */
  next: { label: Words; options: Partial<Options> };
  /** For two players at one phone, where either one's win is a win. */
  isAnyWinCelebrated?: boolean;
  /** The stage that the right soft key leads to, if not the game's menu. */
  back?: WayBack;
  /** For a view that shows the result itself: the figures then wait for the down key. */
  staysOnBoard?: boolean;
}

/** A game's part in phone numbers. Once released, nothing here changes but as these notes allow. */
interface DialPlan {
  /** From 10 to 99, and no other game's. */
  prefix: number;
  /** From 1 to 9. Raised whenever the same options and seed come to give another game. */
  rulesVersion: number;
  /**
   * The options that shape a run, each with room for its choices, now and to come. The rooms
   * multiply to at most 10,000. A new choice goes last, and so does a new option, whose first
   * choice must be how the game played without it.
   */
  options: readonly (readonly [name: string, room: number])[];
}

export interface Game<State = unknown, Options extends OptionValues = OptionValues> {
  id: string;
  title: Words;
  tagline: Words;
  icon: Icon;
  options: OptionTable<Options>;
  rules: Rules<State, Options>;
  view: View<State>;
  help: readonly PageBlock[];
  records: RecordRules<State>;
  dial: DialPlan;
  /** The options of a day's challenge, where they are not the initial ones. `day` rises by one a day. */
  today(day: number): Partial<Options>;
  /** Whether the player would mind losing this run, however briefly it has been played. */
  hasProgress(state: State): boolean;
  /** Pausing opens a menu in place of a sign over the game. */
  hasPauseMenu?: boolean;
  /** A swipe on the LCD holds a direction. */
  takesSwipes?: boolean;

  // Each of these makes a stage, which is skipped if it is absent.
  /** The title picture. It may head the menu instead, which then opens at once. */
  cover?: Cover | { overMenu: Banner };
  /** The lines after Continue. Pages go after Help, and the rest before it. */
  menu?: readonly MenuEntry<Options>[];
  result?(state: State, options: Options): Result<Options>;
}
