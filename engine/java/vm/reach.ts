// The walk that measures the heap. It sees what a snapshot would keep.
import { JavaClass, Method, WeakHolder } from './model';

export const OBJECT_BYTES = 16;
export const SLOT_BYTES = 4;

function contentsOf(object: object): Iterable<unknown> {
  if (object instanceof Map) return Array.from<unknown>(object).flat();
  if (Array.isArray(object) || object instanceof Set) return object;
  const held: unknown[] = Object.values(object);
  if (object instanceof WeakHolder) held.splice(Object.keys(object).indexOf('referent'), 1);
  return held;
}

/** What a thing holds besides its slots. A shared one may say how much its decoded form takes. */
function bulkOf(object: object): number {
  if (ArrayBuffer.isView(object)) return object.byteLength;
  const isWeighed = Object.isFrozen(object) && 'decodedBytes' in object;
  return isWeighed && typeof object.decodedBytes === 'number' ? object.decodedBytes : 0;
}

/** All that can be reached from the roots, other than weakly, and its size in a phone's terms. */
export function reachableFrom(roots: object): { reached: ReadonlySet<object>; bytes: number } {
  const reached = new Set([roots]);
  let bytes = 0;
  for (const object of reached) {
    bytes += OBJECT_BYTES + bulkOf(object);
    if (ArrayBuffer.isView(object) || object instanceof JavaClass || object instanceof Method)
      continue;
    for (const held of contentsOf(object)) {
      bytes += typeof held === 'string' ? 2 * held.length : SLOT_BYTES;
      if (typeof held === 'object' && held !== null) reached.add(held);
    }
  }
  return { reached, bytes };
}
