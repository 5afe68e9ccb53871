import { fail } from '../../vm/errors';
import { libraryClass, slot, type Vm } from '../../vm/library';
import { MAX_HEAP_BYTES } from '../../vm/limits';
import { JavaObject } from '../../vm/model';
import { collectGarbage } from './reference';

/** Garbage counts as used until the heap is measured, and must not make a game think that it is full. */
const LEAST_FREE_BYTES = MAX_HEAP_BYTES / 8;

const THE_RUNTIME = slot('lang.runtime', (): { object: JavaObject | null } => ({ object: null }));

export function refuseExit(): never {
  return fail('SecurityException', 'A MIDlet ends by calling notifyDestroyed');
}

const freeBytes = (vm: Vm) => Math.max(LEAST_FREE_BYTES, Math.floor(MAX_HEAP_BYTES - vm.usedBytes));

export const RUNTIME = libraryClass('java.lang.Runtime', {
  methods: {
    'static Runtime getRuntime()': (vm) =>
      (vm.state(THE_RUNTIME).object ??= vm.create(JavaObject, 'Runtime')),
    'void exit(int)': refuseExit,
    'long freeMemory()': (vm) => BigInt(freeBytes(vm)),
    'long totalMemory()': () => BigInt(MAX_HEAP_BYTES),
    'void gc()': collectGarbage,
  },
});
