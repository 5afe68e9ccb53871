// What holds a real-time run up for a moment, before play goes on.
import { isDirectionKey, type PhoneKey } from '../../common/keys';
import { phrase, type Words } from '../../common/language/words';
import type { Rect } from '../base/geometry';
import type { Screen } from '../gfx/screen';
import { CUES, type Feedback } from '../sound/cues';
import { drawPlaque } from '../ui/plaque';
import { drawTapeMarks } from '../ui/tape-marks';
import { LONGEST_REWIND_TICKS } from '../timeline/history';
import type { Recording } from '../timeline/recording';
import type { KeyEvent } from '../stage/stage';
import { msIn, ticksIn } from '../base/time';

const COUNT_IN_BEATS = 3;
const TICKS_PER_BEAT = ticksIn(330);
const TICKS_PER_WHIRR = ticksIn(250);

export interface Interlude {
  readonly spoken: Words;
  readonly isOver: boolean;
  key(event: KeyEvent): void;
  /** Gives the run the keys that came meanwhile. */
  end(): void;
  isMoving(): boolean;
  tick(): void;
  draw(screen: Screen, signRoom: Rect): void;
}

function noteKey(keysDown: Set<PhoneKey>, { key, action }: KeyEvent): void {
  if (action === 'press') keysDown.add(key);
  if (action === 'release') keysDown.delete(key);
}

/** Steering is kept, held or tapped. A tap of any other key is more likely a Resume too many. */
export class CountIn implements Interlude {
  readonly spoken = phrase('Get ready.');
  private readonly keys = new Set<PhoneKey>();
  private readonly steering: KeyEvent[] = [];
  private ticksLeft = COUNT_IN_BEATS * TICKS_PER_BEAT;

  constructor(
    private readonly feedback: Feedback,
    private readonly recording: Recording,
    keysDown: readonly PhoneKey[],
  ) {
    for (const key of keysDown.filter(isDirectionKey)) this.key({ key, action: 'press' });
    feedback.play(CUES.count);
  }

  get isOver(): boolean {
    return this.ticksLeft === 0;
  }

  key(event: KeyEvent): void {
    noteKey(this.keys, event);
    if (isDirectionKey(event.key)) this.steering.push(event);
  }

  end(): void {
    for (const event of this.steering) this.recording.key(event);
    this.recording.holdOnly([...this.keys]);
  }

  isMoving(): boolean {
    return true;
  }

  tick(): void {
    if (--this.ticksLeft % TICKS_PER_BEAT !== 0) return;
    this.feedback.play(this.isOver ? CUES.go : CUES.count);
  }

  draw(screen: Screen, signRoom: Rect): void {
    drawPlaque(screen, signRoom, String(Math.ceil(this.ticksLeft / TICKS_PER_BEAT)));
  }
}

/** Time runs backwards for as long as its key is held. */
export class Rewind implements Interlude {
  readonly spoken = phrase('Rewinding.');
  private readonly keys: Set<PhoneKey>;
  private readonly from: number;

  constructor(
    private readonly feedback: Feedback,
    private readonly recording: Recording,
    private readonly rewindKey: PhoneKey,
    keysDown: readonly PhoneKey[],
  ) {
    this.keys = new Set([...keysDown, rewindKey]);
    this.from = recording.history.now;
    // Even the shortest press must leave the moment at which a run ended.
    if (recording.machine.hasEnded) recording.rewindTo(this.from - 1);
    feedback.play(CUES.rewind);
  }

  get isOver(): boolean {
    return !this.keys.has(this.rewindKey);
  }

  key(event: KeyEvent): void {
    noteKey(this.keys, event);
  }

  end(): void {
    this.recording.holdOnly([...this.keys]);
  }

  isMoving(): boolean {
    const { now, start } = this.recording.history;
    return now > start && this.ticksBack < LONGEST_REWIND_TICKS;
  }

  tick(): void {
    this.recording.rewindTo(this.recording.history.now - 1);
    if (!this.isMoving()) this.feedback.play(CUES.refuse);
    else if (this.ticksBack % TICKS_PER_WHIRR === 0) this.feedback.play(CUES.rewind);
  }

  draw(screen: Screen, signRoom: Rect): void {
    drawTapeMarks(screen, signRoom, msIn(this.ticksBack));
  }

  private get ticksBack(): number {
    return this.from - this.recording.history.now;
  }
}
