import { ticksIn } from '../base/time';

/** A clock that is later than this drops the rest, so that a stall is not a burst of game time. */
const MAX_BACKLOG_TICKS = ticksIn(200);

/** Turns the times of frames, at any rate, into whole ticks. */
export class Clock {
  private origin: number | null = null;
  private counted = 0;

  /**
   * The first call after a stop sets the origin. Rounding from there keeps frame times clear of
   * the boundaries between ticks, so that their jitter cannot make motion uneven.
   */
  ticksDue(nowMs: number): number {
    this.origin ??= nowMs;
    const total = ticksIn(nowMs - this.origin);
    const due = total - this.counted;
    this.counted = total;
    return Math.max(0, Math.min(due, MAX_BACKLOG_TICKS));
  }

  stop(): void {
    this.origin = null;
    this.counted = 0;
  }
}
