import { fail } from './errors';
import type { Monitors, Threads } from './library';
import type { JavaObject } from './model';
import type { GreenThread } from './thread';

interface Monitor {
  owner: GreenThread;
  /** Zero while it has been handed to a thread that has yet to run. */
  entries: number;
  queue: GreenThread[];
}

/** Only the monitors that are held exist. */
export type MonitorState = Map<JavaObject, Monitor>;

export class MonitorTable implements Monitors {
  private table: MonitorState = new Map();
  /** Most are let go before another is taken, and a map is slow to add to and delete from. */
  private newest: { object: JavaObject; monitor: Monitor } | null = null;

  constructor(private readonly threads: Threads) {}

  get state(): MonitorState {
    this.fileNewest();
    return this.table;
  }

  set state(table: MonitorState) {
    this.table = table;
    this.newest = null;
  }

  isOpenTo(object: JavaObject): boolean {
    const owner = this.monitorOf(object)?.owner;
    return owner === undefined || owner === this.threads.current;
  }

  tryEnter(object: JavaObject, times = 1): boolean {
    const { current } = this.threads;
    const monitor = this.monitorOf(object);
    if (!monitor) {
      this.fileNewest();
      this.newest = { object, monitor: { owner: current, entries: times, queue: [] } };
    } else if (monitor.owner === current) {
      monitor.entries += times;
    } else {
      if (!monitor.queue.includes(current)) monitor.queue.push(current);
      return false;
    }
    return true;
  }

  exit(object: JavaObject): void {
    const monitor = this.requireOwned(object);
    if (--monitor.entries <= 0) this.handOn(object, monitor);
  }

  release(object: JavaObject): number {
    const monitor = this.requireOwned(object);
    const { entries } = monitor;
    this.handOn(object, monitor);
    return entries;
  }

  requireOwned(object: JavaObject): Monitor {
    const monitor = this.monitorOf(object);
    return monitor?.owner === this.threads.current ? monitor : fail('IllegalMonitorStateException');
  }

  /** For a thread that has ended. */
  releaseAll(thread: GreenThread): void {
    for (const [object, monitor] of this.state) {
      monitor.queue = monitor.queue.filter((waiting) => waiting !== thread);
      if (monitor.owner === thread) this.handOn(object, monitor);
    }
  }

  /** Straight to the longest waiter, or a game loop that takes it again at once would starve the rest. */
  private handOn(object: JavaObject, monitor: Monitor): void {
    const next = monitor.queue.shift();
    if (!next) return this.forget(object);
    monitor.owner = next;
    monitor.entries = 0;
    this.threads.unpark(next);
  }

  private monitorOf(object: JavaObject): Monitor | undefined {
    if (this.newest?.object === object) return this.newest.monitor;
    return this.table.size === 0 ? undefined : this.table.get(object);
  }

  private fileNewest(): void {
    if (this.newest) this.table.set(this.newest.object, this.newest.monitor);
    this.newest = null;
  }

  private forget(object: JavaObject): void {
    if (this.newest?.object === object) this.newest = null;
    else this.table.delete(object);
  }
}
