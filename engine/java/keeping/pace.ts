/** Does a job when it is asked to, but never in the asker's own task, and not too often. */
export class Pace {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private dueMs = Infinity;
  private lastMs = -Infinity;

  constructor(private readonly job: () => void) {}

  /** `gapMs` is the least time since it was last done. */
  ask(gapMs: number): void {
    const dueMs = this.lastMs + gapMs;
    if (dueMs >= this.dueMs) return;
    this.cancel();
    this.dueMs = dueMs;
    this.timer = setTimeout(() => this.doNow(), Math.max(0, dueMs - performance.now()));
  }

  doNow(): void {
    this.cancel();
    this.lastMs = performance.now();
    this.job();
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.dueMs = Infinity;
  }
}
