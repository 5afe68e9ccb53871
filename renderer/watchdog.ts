export const CHECK_MS = 1000;
/** Far longer than any honest work takes, on any machine. */
export const SILENT_CHECKS_OF_A_HANG = 8;
/** A check that takes this long to come was held up, and the worker may have been too. */
const LATE_CHECK_MS = 1.5 * CHECK_MS;

interface Watched {
  ping(): void;
  onHang(): void;
}

/**
 * Notices a worker that has hung. It runs a timer only from the start of some work until a ping is
 * answered. Silence is counted in checks that came on time, so a sleep or a stall is no hang.
 */
export class Watchdog {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hasLoaded = false;
  private hasPinged = false;
  private silentChecks = 0;

  constructor(private readonly watched: Watched) {}

  watch(): void {
    if (this.timer === undefined) this.checkLater();
  }

  /** A worker that has never spoken may still be on its way over a slow network. */
  noteRequest(): void {
    if (this.hasLoaded) this.watch();
  }

  noteSignOfLife(): void {
    this.hasLoaded = true;
    this.silentChecks = 0;
  }

  /** The ping has been answered, so all the work before it has ended. */
  rest(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.hasPinged = false;
  }

  /** The worker is gone, and the next has yet to load. */
  reset(): void {
    this.rest();
    this.hasLoaded = false;
  }

  private checkLater(): void {
    const since = performance.now();
    this.timer = setTimeout(() => this.check(performance.now() - since), CHECK_MS);
  }

  private check(waitedMs: number): void {
    this.silentChecks = waitedMs < LATE_CHECK_MS ? this.silentChecks + 1 : 0;
    if (this.silentChecks >= SILENT_CHECKS_OF_A_HANG) {
      this.reset();
      return this.watched.onHang();
    }
    this.checkLater();
    if (this.hasPinged) return;
    this.hasPinged = true;
    this.watched.ping();
  }
}
