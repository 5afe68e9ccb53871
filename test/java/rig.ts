// Runs the Java test programs.
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { hostOf } from '../../engine/java/host';
import { LIBRARY } from '../../engine/java/library-classes';
import { DEFAULT_OPTIONS, type MidletOptions } from '../../engine/java/options';
import { VirtualMachine } from '../../engine/java/vm';
import { fail } from '../../engine/java/vm/errors';
import { routine } from '../../engine/java/vm/library';
import { snapshotFromBytes, snapshotToBytes } from '../../engine/java/vm/snapshot-bytes';

const LONGEST_RUN_MS = 600_000;

export type Files = ReadonlyMap<string, Uint8Array>;

export function filesOf(jar: string): Files {
  return new Map(Object.entries(unzipSync(readFileSync(`${import.meta.dirname}/${jar}`))));
}

const main = routine('test.main', (vm, state: { className: string; hasBegun: boolean }) => {
  const type = vm.classNamed(state.className);
  const method = type.methods.get('main([Ljava/lang/String;)V');
  if (!method) fail('NoSuchMethodError', 'main');
  if (!state.hasBegun) vm.initialise(type);
  state.hasBegun = true;
  vm.threads.spawn({ kind: 'call', method, entry: 'code', values: [vm.newArray('String', 0)] });
});

interface Manner extends Partial<MidletOptions> {
  /** Before any code runs. */
  prepare?: (vm: VirtualMachine) => void;
  /** The virtual time between the points at which it could be copied. */
  tickMs?: number;
  longestMs?: number;
  /** At each of those points: puts it back from a snapshot, or carries that through bytes into a new VM. */
  reload?: (tick: number) => 'restore' | 'bytes' | null;
}

/** Runs a class's `main` until no thread has work. Returns all that it printed, and the VM. */
export function runProgram(files: Files, className: string, manner: Manner = {}) {
  const { tickMs = 1000 / 120, longestMs = LONGEST_RUN_MS, prepare, reload, ...changes } = manner;
  const options = { ...DEFAULT_OPTIONS, ...changes };
  let output = '';
  const host = hostOf({ entry: (path) => files.get(path) ?? null, property: () => null }, options, {
    print: (text) => (output += text),
    uncaught: ({ type, message }) => (output += `Uncaught ${type.javaName}: ${message?.text}\n`),
    vibrate: () => {},
  });
  const newVm = () => new VirtualMachine(LIBRARY, host, options.bytecodesPerMs);
  let vm = newVm();
  let ticks = 0;
  prepare?.(vm);
  vm.threads.spawn(main.frame({ className, hasBegun: false }));
  for (; vm.threads.nextWorkMs < longestMs; ticks++) {
    vm.threads.runUntil(Math.max(vm.nowMs, vm.threads.nextWorkMs) + tickMs);
    const way = reload?.(ticks);
    if (!way) continue;
    const snapshot = vm.snapshot();
    if (way === 'bytes') vm = newVm();
    vm.restore(way === 'bytes' ? snapshotFromBytes(snapshotToBytes(snapshot)) : snapshot);
  }
  return { output, vm, ticks };
}
