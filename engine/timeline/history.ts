import type { PhoneKey } from '../../common/keys';
import type { Input, Position } from '../session/position';
import { ticksIn } from '../base/time';

const REACH_TICKS = ticksIn(10 * 60 * 1000);
/** A seek plays up to a chapter. One with a large snapshot is longer, so that memory has a bound. */
const SHORTEST_CHAPTER_TICKS = ticksIn(400);
const SNAPSHOT_CHARACTERS_PER_TICK = 100;

export interface Entry {
  at: number;
  input: Input;
  /** The input with which the player took a turn. */
  isTurn?: true;
}

/** A snapshot, and all that happened until the next one. */
export interface Chapter {
  from: number;
  held: PhoneKey[];
  /** As JSON text, which takes a fraction of the memory that objects do. */
  state: string;
  entries: Entry[];
}

function chapterAt(from: number, { held, state }: Position): Chapter {
  return { from, held: [...held], state: JSON.stringify(state), entries: [] };
}

/** The last ten minutes of a run. A moment in it is a tick, with every input noted at that tick. */
export class History {
  /** Never empty. */
  readonly chapters: Chapter[];
  now = 0;

  constructor(position: Position) {
    this.chapters = [chapterAt(0, position)];
  }

  /** The earliest moment that can be reached. */
  get start(): number {
    return this.chapters[0]?.from ?? 0;
  }

  get hasTurn(): boolean {
    return this.chapters.some(({ entries }) => entries.some(({ isTurn }) => isTurn));
  }

  note(input: Input): void {
    this.chapters.at(-1)?.entries.push({ at: this.now, input });
  }

  markTurn(): void {
    const entry = this.chapters.at(-1)?.entries.at(-1);
    if (entry) entry.isTurn = true;
  }

  /** `position` is the run before these ticks. */
  pass(ticks: number, position: Position): void {
    const { chapters, now } = this;
    const { from = 0, state = '' } = chapters.at(-1) ?? {};
    if (
      now - from >=
      Math.max(SHORTEST_CHAPTER_TICKS, state.length / SNAPSHOT_CHARACTERS_PER_TICK)
    ) {
      chapters.push(chapterAt(now, position));
      while ((chapters[1]?.from ?? now) <= now - REACH_TICKS) chapters.shift();
    }
    this.now += ticks;
  }

  /** Forgets all that came after a moment. */
  cutAfter(moment: number): void {
    this.now = Math.max(this.start, moment);
    this.chapters.length = this.chapters.findLastIndex(({ from }) => from <= this.now) + 1;
    const last = this.chapters.at(-1);
    if (last) last.entries = last.entries.filter(({ at }) => at <= this.now);
  }

  /** Forgets the player's last turn, and all that followed it. */
  cutBeforeLastTurn(): void {
    const chapter = this.chapters.findLast(({ entries }) => entries.some(({ isTurn }) => isTurn));
    if (!chapter) return;
    const [turn] = chapter.entries.splice(chapter.entries.findLastIndex(({ isTurn }) => isTurn));
    this.chapters.length = this.chapters.indexOf(chapter) + 1;
    this.now = turn?.at ?? this.now;
  }
}
