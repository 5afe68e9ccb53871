import { msIn } from '../base/time';
import type { Rect } from '../base/geometry';
import type { Screen } from '../gfx/screen';
import { SILENCE, type Feedback } from '../sound/cues';
import type { Chapter, Entry } from './history';
import { FINALE_MS, type Effects, type Machine } from './machine';

function* entriesOf(chapters: readonly Chapter[]): Generator<Entry, undefined> {
  for (const { entries } of chapters) yield* entries;
}

/** Only live play has turns to mark. */
export function effectsOf(feedback: Feedback, markTurn?: () => void): Effects {
  return {
    isLive: markTurn !== undefined,
    play: (sound) => feedback.play(sound),
    vibrate: (ms) => feedback.vibrate(ms),
    markTurn: () => markTurn?.(),
  };
}

/** Puts a machine at a moment of a history, and plays it on from there. */
export class Playback {
  at: number;
  private readonly entries: Generator<Entry, undefined>;
  private next: Entry | undefined;

  private constructor(
    readonly machine: Machine,
    chapters: readonly Chapter[],
    moment: number,
  ) {
    const index = chapters.findLastIndex(({ from }) => from <= moment);
    const chapter = chapters[index];
    if (!chapter) throw new Error(`History does not reach back to tick ${moment}.`);
    machine.restore(chapter.snapshot);
    this.at = chapter.from;
    this.entries = entriesOf(chapters.slice(index));
    this.next = this.entries.next().value;
  }

  static seek(machine: Machine, chapters: readonly Chapter[], moment: number): Playback {
    const playback = new Playback(machine, chapters, moment);
    playback.playTo(moment);
    return playback;
  }

  playTo(moment: number, feedback: Feedback = SILENCE): void {
    const { machine } = this;
    const effects = effectsOf(feedback);
    this.takeDueInputs(effects);
    while (this.at < moment) {
      this.at++;
      if (machine.isMoving) machine.tick(effects);
      this.takeDueInputs(effects);
    }
  }

  /** A machine that has ended is shown as its finale left it. */
  draw(screen: Screen, area: Rect): void {
    const { machine, at } = this;
    const endedMs = machine.hasEnded ? FINALE_MS : null;
    const frame = { area, ambientMs: msIn(at), isPaused: false, endedMs };
    screen.within(area, () => machine.draw(screen, frame));
    screen.withdrawOffers();
  }

  private takeDueInputs(effects: Effects): void {
    while (this.next && this.next.at <= this.at) {
      this.machine.take(this.next.input, effects);
      this.next = this.entries.next().value;
    }
  }
}
