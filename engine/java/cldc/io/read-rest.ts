import { routine, type Vm } from '../../vm/library';
import { readBytes, type InputStream } from './input-stream';
import type { Bytes } from './ranges';

const FIRST_CAPACITY = 4096;

function copyOf(vm: Vm, bytes: Int8Array | Uint8Array): Uint8Array {
  vm.allocate(bytes.length);
  return new Uint8Array(bytes);
}

const readInPieces = routine(
  'InputStream.readRest',
  (vm, state: { stream: InputStream; buffer: Bytes; size: number }) => {
    for (;;) {
      const { data } = state.buffer;
      const room = data.length - state.size;
      const count = readBytes(vm, state.stream, state.buffer, state.size, room);
      if (count < 0) return copyOf(vm, data.subarray(0, state.size));
      state.size += Math.min(count, room);
      if (count < room) continue;
      state.buffer = vm.newArray('byte', 2 * data.length);
      state.buffer.data.set(data);
    }
  },
);

/** A copy of what is left of any stream. The thread may stop in it, as in any routine. */
export function readRest(vm: Vm, stream: InputStream): Uint8Array {
  const { direct } = stream;
  if (direct) return copyOf(vm, direct.take(vm, Infinity));
  return readInPieces(vm, { stream, buffer: vm.newArray('byte', FIRST_CAPACITY), size: 0 });
}
