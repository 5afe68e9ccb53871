// Threads and their stacks, as plain data.
import type { JavaObject, Method, Value } from './model';

/** A method of the JAR, stopped before the instruction at `pc`, or in the call that it makes. */
export interface MethodFrame {
  kind: 'method';
  method: Method;
  pc: number;
  isCalling: boolean;
  locals: Value[];
  stack: Value[];
}

/** Library code, stopped. It goes on by being run again with the same state. */
export interface RoutineFrame {
  kind: 'routine';
  name: string;
  state: object;
  /** The call or routine whose result it is waiting for. */
  awaited: string | null;
}

/** A call that library code was about to make. */
export interface CallFrame {
  kind: 'call';
  method: Method;
  entry: 'code' | 'body';
  values: Value[];
}

export type Frame = MethodFrame | RoutineFrame | CallFrame;

export interface GreenThread {
  /** Its `java.lang.Thread`, once it has one. */
  object: JavaObject | null;
  /** The innermost last. */
  frames: Frame[];
  /** Null unless it is stopped until it is woken, or until a time. */
  parked: { on: object | null; untilMs: number } | null;
}
