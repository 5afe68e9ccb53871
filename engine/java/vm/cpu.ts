import { STOP } from './errors';
import type { Method, Value } from './model';
import type { CallFrame, Frame, RoutineFrame } from './thread';

/**
 * How deep calls go on JavaScript's stack, in units of a small method. Past it they unwind into frames
 * and go on from there, so Java's stack does not depend on the engine's.
 */
export const MAX_DEPTH = 400;
const DEPTH_OF_LIBRARY_CALL = 6;
export const FUEL_PER_CALL = 8;

export type Outcome = { value: unknown } | { thrown: unknown };

export function deliver(outcome: Outcome): unknown {
  if ('thrown' in outcome) throw outcome.thrown;
  return outcome.value;
}

/** The registers of the thread that is running. Between slices they hold nothing. */
export class Cpu {
  /** Compiled code spends it, and stops at the next method or loop once it is below zero. */
  fuel = 0;
  /** Every call is returning without a result, and leaving its frame in `unwound`. */
  isStopping = false;
  /** At the latest call of the library. */
  depth = 0;
  /** The innermost first. */
  private unwound: Frame[] = [];
  /** What the routine that is being unwound was in. */
  private awaited: string | null = null;
  /** For the routine that is being run again: how what it was in has ended. */
  private pending: { awaited: string | null; outcome: Outcome } | null = null;

  /** Begins a stop, or adds to one. */
  unwind(frame?: Frame): void {
    this.isStopping = true;
    if (frame) this.unwound.push(frame);
  }

  /** Stops from within the library. */
  stop(awaited: string | null, frame?: Frame): never {
    this.unwind(frame);
    this.awaited = awaited;
    throw STOP;
  }

  /** Ends a stop. Returns its frames, the innermost last. */
  takeUnwound(): Frame[] {
    this.isStopping = false;
    return this.unwound.splice(0).reverse();
  }

  /**
   * Calls compiled code with no fuel, so that it stops at once and changes nothing. The engine throws away
   * optimised code that takes a path it has never seen, and sooner or later any method stops.
   */
  rehearse(calls: () => void): void {
    const { fuel, isStopping, unwound } = this;
    [this.fuel, this.unwound] = [-1, []];
    try {
      calls();
    } finally {
      [this.fuel, this.isStopping, this.unwound] = [fuel, isStopping, unwound];
    }
  }

  /** A call from the library. */
  call(awaited: string, method: Method, entry: CallFrame['entry'], values: Value[]): unknown {
    const outcome = this.takePending(awaited);
    if (outcome) return deliver(outcome);
    const { depth } = this;
    if (this.fuel < 0 || depth > MAX_DEPTH)
      this.stop(awaited, { kind: 'call', method, entry, values });
    this.fuel -= FUEL_PER_CALL;
    let result;
    try {
      result = method[entry](depth + DEPTH_OF_LIBRARY_CALL, ...values);
    } finally {
      this.depth = depth;
    }
    return this.isStopping ? this.stop(awaited) : result;
  }

  perform<Result>(frame: RoutineFrame, body: () => Result): Result {
    const outcome = this.takePending(frame.name);
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- It is what this routine returned.
    return outcome ? (deliver(outcome) as Result) : this.runRoutine(frame, body);
  }

  resumeRoutine(frame: RoutineFrame, body: () => unknown, outcome: Outcome): unknown {
    if (frame.awaited === null) deliver(outcome);
    this.pending = { awaited: frame.awaited, outcome };
    try {
      return this.runRoutine(frame, body);
    } finally {
      this.pending = null;
    }
  }

  private runRoutine<Result>(frame: RoutineFrame, body: () => Result): Result {
    try {
      return body();
    } catch (thrown) {
      if (thrown !== STOP) throw thrown;
      frame.awaited = this.awaited;
      return this.stop(frame.name, frame);
    }
  }

  /** If another thread has sent the routine down another path meanwhile, the outcome is dropped. */
  private takePending(awaited: string): Outcome | null {
    const { pending } = this;
    this.pending = null;
    return pending?.awaited === awaited ? pending.outcome : null;
  }
}
