import type { PhoneKey } from '../../common/keys';
import { msIn, ticksIn } from '../base/time';
import type { Feedback } from '../sound/cues';
import type { KeyEvent } from '../stage/stage';
import { History } from './history';
import type { Effects, Input, Machine, Touch } from './machine';
import { effectsOf, Playback } from './playback';

/** Of a longer thought, the rest does not count as time played, or is not sat through in a replay. */
const LONGEST_THOUGHT_MS = { played: 60_000, replayed: 600 };

/** A machine in live play. Its inputs and ticks are noted in a history, so that it can go back. */
export class Recording<Played extends Machine = Machine> {
  readonly history: History;
  /** Going back takes none of it away. */
  playedMs = 0;
  private readonly effects: Effects;
  /** History has been cut. The machine is taken back when it is next read, and so once a frame. */
  private isAhead = false;

  constructor(
    private readonly played: Played,
    feedback: Feedback,
  ) {
    this.history = new History(played);
    this.effects = effectsOf(feedback, () => this.history.markTurn());
  }

  get machine(): Played {
    const { played, history } = this;
    if (!this.isAhead) return played;
    this.isAhead = false;
    Playback.seek(played, history.chapters, history.now);
    return played;
  }

  get canGoBack(): boolean {
    const { history } = this;
    return this.played.isRealTime ? history.now > history.start : history.hasTurn;
  }

  /** The machine sees each key's events in order: one press, its repeats, one release. */
  key(event: KeyEvent): void {
    if (this.machine.held.includes(event.key) !== (event.action === 'press')) this.take(event);
  }

  touch(touch: Touch): void {
    this.take(touch);
  }

  type(text: string): void {
    this.take({ text });
  }

  /** Lets go of every other key, and presses those of these that are not down. */
  holdOnly(keys: readonly PhoneKey[]): void {
    for (const key of this.machine.held.toReversed()) {
      if (!keys.includes(key)) this.key({ key, action: 'release' });
    }
    for (const key of keys) this.key({ key, action: 'press' });
  }

  tick(): void {
    const { machine } = this;
    if (!machine.isMoving) return;
    this.history.pass(1);
    this.playedMs += msIn(1);
    machine.tick(this.effects);
    const move = machine.dueMove?.() ?? null;
    if (move !== null) this.take({ move });
  }

  /** Notes time that the player took to think, while nothing moved and so no tick came. */
  ponder(ms: number): void {
    if (this.machine.isMoving) return;
    const { played, replayed } = LONGEST_THOUGHT_MS;
    this.history.pass(Math.max(1, ticksIn(Math.min(ms, replayed))));
    this.playedMs += Math.max(0, Math.min(ms, played));
    if (ms > 0) this.take({ restedMs: ms });
  }

  rewindTo(moment: number): void {
    this.history.cutAfter(moment);
    this.isAhead = true;
  }

  takeBackTurn(): void {
    this.history.cutBeforeLastTurn();
    this.isAhead = true;
  }

  private take(input: Input): void {
    const { machine } = this;
    if (machine.hasEnded) return;
    this.history.note(input);
    machine.take(input, this.effects);
  }
}
