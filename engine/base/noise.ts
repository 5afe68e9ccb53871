/** A number from 0 up to 1 that depends only on its arguments: texture and scatter for drawing. */
export function noise(a: number, b = 0): number {
  let hash = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b + 1, 0x165667b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}
