import { ticksIn } from '../base/time';
import type { Input, Machine, Snapshot } from './machine';

const REACH_TICKS = ticksIn(10 * 60 * 1000);
/** Between snapshots, whatever their size, so that a step of a rewind plays only so much. */
export const CHAPTER_TICKS = ticksIn(400);
/** One press rewinds this far, and the snapshots that it meets are the last to be thinned. */
export const LONGEST_REWIND_TICKS = ticksIn(30_000);

/** To reach this far, all but the newest snapshots may be thinned. */
const LEAST_REACH = { ticks: ticksIn(65_000), sparedTicks: ticksIn(3000) };

export interface Entry {
  at: number;
  input: Input;
  /** The input with which the player took a turn. */
  isTurn?: true;
}

/** A snapshot, and all that happened until the next one. */
export interface Chapter {
  from: number;
  snapshot: Snapshot;
  entries: Entry[];
}

/** Up to ten minutes of a machine's past. A moment in it is a tick, with every input noted at that tick. */
export class History {
  /** Never empty. */
  readonly chapters: Chapter[];
  now = 0;

  constructor(private readonly machine: Pick<Machine, 'snapshot' | 'historyBudget'>) {
    this.chapters = [{ from: 0, snapshot: machine.snapshot(), entries: [] }];
  }

  /** The earliest moment that can be reached. */
  get start(): number {
    return this.chapters[0]?.from ?? 0;
  }

  get bytes(): number {
    return this.chapters.reduce((sum, { snapshot }) => sum + snapshot.bytes, 0);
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

  /** Called while the machine is as it was before these ticks. */
  pass(ticks: number): void {
    const { chapters, now } = this;
    if (now - (chapters.at(-1)?.from ?? 0) >= CHAPTER_TICKS) {
      chapters.push({ from: now, snapshot: this.machine.snapshot(), entries: [] });
      this.trim();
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

  /** Over its budget it first thins the older snapshots, which loses no moment, and then reaches less far. */
  private trim(): void {
    const { chapters, now } = this;
    while ((chapters[1]?.from ?? now) <= now - REACH_TICKS) chapters.shift();
    while (chapters.length > 1 && this.bytes > this.machine.historyBudget.bytes) {
      const isShort = now - this.start < LEAST_REACH.ticks;
      const spare =
        this.leastNeededChapter(LONGEST_REWIND_TICKS) ??
        (isShort ? this.leastNeededChapter(LEAST_REACH.sparedTicks) : undefined);
      const [dropped] = chapters.splice(spare ?? 0, 1);
      if (spare) chapters[spare - 1]?.entries.push(...(dropped?.entries ?? []));
    }
  }

  /** The old one that leaves the shortest gap, if any leaves one short enough. */
  private leastNeededChapter(sparedTicks: number): number | undefined {
    const { chapters } = this;
    let best: number | undefined;
    let shortest = this.machine.historyBudget.widestGapTicks + 1;
    for (let index = 1; index < chapters.length - 1; index++) {
      const end = chapters[index + 1]?.from ?? 0;
      if (end > this.now - sparedTicks) break;
      const gap = end - (chapters[index - 1]?.from ?? 0);
      if (gap < shortest) [best, shortest] = [index, gap];
    }
    return best;
  }
}
