import type { PhoneKey } from '../../common/keys';
import type { Feedback } from '../sound/cues';
import type { Game, Outcome, RuleContext } from '../kit/game';
import { History } from '../timeline/history';
import { Playback } from '../timeline/playback';
import { applyInput, applyTick, type Input, type Touch } from './position';
import type { RunData } from './run-data';
import { Search } from './search';
import type { KeyEvent } from '../stage/stage';
import { msIn, ticksIn } from '../base/time';

/** A slice is about a millisecond, so a key that comes just after a frame still shows in time. */
const SLICES_PER_FRAME = 3;
/** Of a longer thought, the rest does not count as time played, or is not sat through in a replay. */
const LONGEST_THOUGHT_MS = { played: 60_000, replayed: 600 };

/** Puts keys and ticks through a game's rules, notes them in its history, and can go back. */
export class Run {
  readonly history: History;
  private readonly context: RuleContext;
  private search: Search | null = null;
  /** History has been cut. The position is rebuilt when it is next read, and so once a frame. */
  private isAhead = false;

  constructor(
    readonly game: Game,
    private current: RunData,
    feedback: Feedback,
  ) {
    const heldNow = () => this.current.held;
    this.history = new History(current);
    this.context = {
      get held() {
        return heldNow();
      },
      play: (sound) => feedback.play(sound),
      vibrate: (ms) => feedback.vibrate(ms),
      markTurn: () => this.history.markTurn(),
    };
  }

  get data(): RunData {
    const { game, history } = this;
    if (this.isAhead) {
      Object.assign(this.current, new Playback(game, history.chapters, history.now).position);
      this.isAhead = false;
    }
    return this.current;
  }

  /** Swaps the data for an equal copy, such as one read back from a file. History stays. */
  set data(copy: RunData) {
    this.current = copy;
    this.search = null;
  }

  get outcome(): Outcome | null {
    return this.game.rules.outcome(this.data.state);
  }

  get isMoving(): boolean {
    return this.game.rules.isMoving(this.data.state);
  }

  get canGoBack(): boolean {
    const { history } = this;
    return this.game.rules.isRealTime ? history.now > history.start : history.hasTurn;
  }

  /** The rules see each key's events in order: one press, its repeats, one release. */
  key(event: KeyEvent): void {
    if (this.data.held.includes(event.key) !== (event.action === 'press')) this.take(event);
  }

  touch(touch: Touch): void {
    this.take(touch);
  }

  /** Lets go of every other key, and presses those of these that are not down. */
  holdOnly(keys: readonly PhoneKey[]): void {
    for (const key of this.data.held.toReversed()) {
      if (!keys.includes(key)) this.key({ key, action: 'release' });
    }
    for (const key of keys) this.key({ key, action: 'press' });
  }

  tick(): void {
    if (!this.isMoving) return;
    const { game, data } = this;
    this.history.pass(1, data);
    data.playedMs += msIn(1);
    applyTick(game, data, this.context);
    const search = this.currentSearch();
    if (search && game.rules.opponent?.ticksUntilMove(data.state) === 0) {
      this.search = null;
      this.take({ move: search.finish() });
    }
  }

  /** Notes time that the player took to think, while nothing moved and so no tick came. */
  ponder(ms: number): void {
    const { played, replayed } = LONGEST_THOUGHT_MS;
    this.history.pass(Math.max(1, ticksIn(Math.min(ms, replayed))), this.data);
    this.data.playedMs += Math.max(0, Math.min(ms, played));
  }

  rewindTo(moment: number): void {
    this.history.cutAfter(moment);
    this.fallBack();
  }

  takeBackTurn(): void {
    this.history.cutBeforeLastTurn();
    this.fallBack();
  }

  /** Gets on with the opponent's search, which changes nothing but how much is left for later. */
  thinkAhead(): void {
    this.currentSearch()?.advance(SLICES_PER_FRAME);
  }

  private take(input: Input): void {
    if (this.outcome) return;
    this.history.note(input);
    applyInput(this.game, this.data, input, this.context);
    // An input may call a search off, and the next one begin another, with no tick between them.
    this.currentSearch();
  }

  private fallBack(): void {
    this.isAhead = true;
    this.search = null;
  }

  private currentSearch(): Search | null {
    const { opponent } = this.game.rules;
    const { state } = this.data;
    if (!opponent || opponent.ticksUntilMove(state) === null) this.search = null;
    else this.search ??= new Search(opponent.think(state));
    return this.search;
  }
}
