import type { Cpu } from './cpu';
import { fail } from './errors';
import type { Threads } from './library';
import { MAX_THREADS } from './limits';
import type { JavaObject } from './model';
import type { GreenThread, Frame } from './thread';

/** How long a thread may keep others waiting. */
const TURN_MS = 5;
/** Changing threads is not free, so that no number of changes can keep time from passing. */
const FUEL_PER_SLICE = 400;

export interface SchedulerState {
  nowMs: number;
  all: GreenThread[];
  /** The first is the one whose turn it is. */
  ready: GreenThread[];
  turnLeftMs: number;
}

/** Shares a virtual processor among green threads, round and round. Time is the fuel that they spend. */
export class Scheduler implements Threads {
  state: SchedulerState = { nowMs: 0, all: [], ready: [], turnLeftMs: TURN_MS };
  private running: GreenThread | null = null;
  private fuelGiven = 0;

  constructor(
    private readonly cpu: Cpu,
    readonly fuelPerMs: number,
    /** Runs a thread until it stops. Returns whether it has ended. */
    private readonly runSlice: (thread: GreenThread) => boolean,
  ) {}

  get current(): GreenThread {
    if (!this.running) throw new Error('No Java thread is running.');
    return this.running;
  }

  get all(): readonly GreenThread[] {
    return this.state.all;
  }

  get nowMs(): number {
    const spent = this.running ? this.fuelGiven - this.cpu.fuel : 0;
    return this.state.nowMs + spent / this.fuelPerMs;
  }

  /** When a thread will next run if nothing wakes one: now, later, or never. */
  get nextWorkMs(): number {
    const { ready, all, nowMs } = this.state;
    if (ready.length > 0) return nowMs;
    return all.reduce(
      (first, { parked }) => Math.min(first, parked?.untilMs ?? Infinity),
      Infinity,
    );
  }

  spawn(frame: Frame, object?: JavaObject): GreenThread {
    const { all, ready } = this.state;
    if (all.length >= MAX_THREADS)
      fail('OutOfMemoryError', `No more than ${MAX_THREADS} threads can run`);
    const thread = { object: object ?? null, frames: [frame], parked: null };
    all.push(thread);
    ready.push(thread);
    return thread;
  }

  park(on: object | null, untilMs = Infinity): never {
    this.markParked(on, untilMs);
    return this.cpu.stop(null);
  }

  /** For compiled code, which then stops by itself. */
  markParked(on: object | null, untilMs = Infinity): void {
    this.current.parked = { on, untilMs };
    this.leaveQueue(this.current);
  }

  wake(on: object, isUrgent = false): void {
    for (const thread of this.state.all)
      if (thread.parked?.on === on) this.unpark(thread, isUrgent);
  }

  unpark(thread: GreenThread, isUrgent = false): void {
    if (!thread.parked) return;
    thread.parked = null;
    if (!isUrgent) return void this.state.ready.push(thread);
    this.state.ready.unshift(thread);
    this.state.turnLeftMs = TURN_MS;
  }

  /** Lets time pass, whether or not any thread has work. The last instruction may overrun it. */
  runUntil(untilMs: number): void {
    while (this.state.nowMs < untilMs) {
      this.runWhileBusy(untilMs);
      this.state.nowMs = Math.max(this.state.nowMs, Math.min(untilMs, this.nextWorkMs));
    }
  }

  /** Lets time pass only for as long as some thread has work. */
  runWhileBusy(untilMs: number): void {
    while (this.state.nowMs < untilMs) {
      this.wakeSleepers();
      const [thread] = this.state.ready;
      if (!thread) return;
      this.giveSlice(thread, Math.min(untilMs - this.state.nowMs, this.state.turnLeftMs));
    }
  }

  private wakeSleepers(): void {
    const { all, nowMs } = this.state;
    const timeOf = ({ parked }: GreenThread) => parked?.untilMs ?? Infinity;
    const due = all.filter((thread) => timeOf(thread) <= nowMs);
    for (const thread of due.sort((a, b) => timeOf(a) - timeOf(b))) this.unpark(thread);
  }

  private giveSlice(thread: GreenThread, ms: number): void {
    const { state, cpu } = this;
    cpu.fuel = this.fuelGiven = Math.ceil(ms * this.fuelPerMs);
    this.running = thread;
    const hasEnded = this.runSlice(thread);
    cpu.fuel -= FUEL_PER_SLICE;
    if (state.ready[0] === thread) state.turnLeftMs -= this.nowMs - state.nowMs;
    state.nowMs = this.nowMs;
    this.running = null;

    if (hasEnded) {
      state.all.splice(state.all.indexOf(thread), 1);
      this.leaveQueue(thread);
      this.wake(thread);
    } else if (state.turnLeftMs <= 0) {
      this.leaveQueue(thread);
      state.ready.push(thread);
    }
  }

  private leaveQueue(thread: GreenThread): void {
    const { state } = this;
    const place = state.ready.indexOf(thread);
    if (place >= 0) state.ready.splice(place, 1);
    if (place === 0) state.turnLeftMs = TURN_MS;
  }
}
