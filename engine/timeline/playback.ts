import { SILENCE, type Feedback } from '../sound/cues';
import type { Game, RuleContext } from '../kit/game';
import type { Chapter, Entry } from './history';
import { applyInput, applyTick, type Position } from '../session/position';

function* entriesOf(chapters: readonly Chapter[]): Generator<Entry, undefined> {
  for (const { entries } of chapters) yield* entries;
}

/** Plays a run's history on from a moment. It never searches, since the moves are noted. */
export class Playback {
  readonly position: Position;
  at: number;
  private readonly entries: Generator<Entry, undefined>;
  private next: Entry | undefined;

  constructor(
    private readonly game: Game,
    chapters: readonly Chapter[],
    moment: number,
  ) {
    const index = chapters.findLastIndex(({ from }) => from <= moment);
    const chapter = chapters[index];
    if (!chapter) throw new Error(`History does not reach back to tick ${moment}.`);
    const state: unknown = JSON.parse(chapter.state);
    this.position = { held: [...chapter.held], state };
    this.at = chapter.from;
    this.entries = entriesOf(chapters.slice(index));
    this.next = this.entries.next().value;
    this.playTo(moment);
  }

  playTo(moment: number, feedback: Feedback = SILENCE): void {
    const context: RuleContext = {
      held: this.position.held,
      play: (sound) => feedback.play(sound),
      vibrate: (ms) => feedback.vibrate(ms),
      markTurn: () => undefined,
    };
    this.applyDueInputs(context);
    while (this.at < moment) {
      this.at++;
      applyTick(this.game, this.position, context);
      this.applyDueInputs(context);
    }
  }

  private applyDueInputs(context: RuleContext): void {
    while (this.next && this.next.at <= this.at) {
      applyInput(this.game, this.position, this.next.input, context);
      this.next = this.entries.next().value;
    }
  }
}
