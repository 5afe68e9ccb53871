// The schema in ../skin.ts has the limits of each field.
import { phrase, type Words } from '../language/words';

const KIB = 1024;
const MIB = 1024 * KIB;

export const MAX_SKINS = 200;
export const MAX_SKIN_BYTES = 128 * KIB;
export const MAX_SVG_BYTES = 2 * MIB;
/** All that an SVG's entities stand for, counted at each use. */
export const MAX_SVG_ENTITY_BYTES = MIB;
export const MAX_BITMAP_BYTES = 8 * MIB;
export const MAX_BITMAP_SIDE = 4096;
export const MAX_SVG_DEPTH = 64;
/** Counted as drawn: what a `<use>` refers to counts each time. */
export const MAX_SVG_ELEMENTS = 20_000;

/** Those, times the steps of its longest filter. */
export const MAX_SVG_FILTER_WORK = 500_000;

export function inBytes(limit: number): Words {
  return limit < MIB
    ? phrase('{size} KiB', { size: limit / KIB })
    : phrase('{size} MiB', { size: limit / MIB });
}
