import { BitCursor } from '../cursor';

/** A tree of 256 leaves has no more forks than this. */
const MAX_FORKS = 255;

type Tree = number | readonly [Tree, Tree];

/** A compressed sequence: its length, its tree, and its codes. */
export function expand(packed: Uint8Array): Uint8Array {
  const cursor = new BitCursor(packed);
  const claimed = cursor.bits(32);
  let forks = 0;
  const readTree = (): Tree =>
    cursor.bits(1) === 1 && forks++ < MAX_FORKS ? [readTree(), readTree()] : cursor.bits(8);
  const tree = readTree();
  return Uint8Array.from({ length: Math.min(claimed, cursor.bitsLeft) }, () => {
    let node = tree;
    while (typeof node !== 'number') node = node[cursor.bits(1) === 0 ? 0 : 1];
    return node;
  });
}
