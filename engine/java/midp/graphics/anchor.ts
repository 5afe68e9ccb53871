import type { Point, Size } from '../../../base/geometry';
import { fail } from '../../vm/errors';

export const ANCHOR = {
  centre: 1,
  middle: 2,
  left: 4,
  right: 8,
  top: 16,
  bottom: 32,
  baseline: 64,
};

const HORIZONTAL = ANCHOR.left | ANCHOR.centre | ANCHOR.right;

const refuse = (anchor: number) => fail('IllegalArgumentException', `Bad anchor ${anchor}`);

function offsetAcross(anchor: number, width: number): number {
  const part = anchor & HORIZONTAL;
  if (part === 0 || part === ANCHOR.left) return 0;
  if (part === ANCHOR.centre) return Math.trunc(width / 2);
  return part === ANCHOR.right ? width : refuse(anchor);
}

function offsetDown(anchor: number, height: number, baseline?: number): number {
  const part = anchor & ~HORIZONTAL;
  if (part === 0 || part === ANCHOR.top) return 0;
  if (part === ANCHOR.bottom) return height;
  if (baseline === undefined) return part === ANCHOR.middle ? height >> 1 : refuse(anchor);
  return part === ANCHOR.baseline ? baseline : refuse(anchor);
}

/**
 * The top left corner of what is anchored at a point. Text has a baseline and a picture has a middle.
 * An anchor that names only one axis is let through, since games have them.
 */
export function cornerOf({ x, y }: Point, anchor: number, size: Size, baseline?: number): Point {
  return {
    x: x - offsetAcross(anchor, size.width),
    y: y - offsetDown(anchor, size.height, baseline),
  };
}
