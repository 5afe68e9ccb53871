// Layouts drawn fairly from all that fit. A set of them is a row of bits, one for each layout,
// so "and if this square shows a 2?" costs a few ANDs.
import { SQUARES } from '../rules/grid';
import type { Layouts, Node } from './layouts';
import type { Luck } from './luck';

const WORDS = 16;
const WORD_BITS = 32;
const WORDS_PER_SLICE = 8;
export const SAMPLE_COUNT = WORDS * WORD_BITS;

export type SampleSet = Int32Array;

/** The samples in which a square hides a mine. */
export type MinedIn = (square: number) => SampleSet;

const NONE: SampleSet = new Int32Array(WORDS);
export const ALL: SampleSet = NONE.map(() => -1);

export const both = (a: SampleSet, b: SampleSet) => a.map((word, at) => word & (b[at] ?? 0));
export const without = (a: SampleSet, b: SampleSet) => a.map((word, at) => word & ~(b[at] ?? 0));

function bitsIn(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** How many samples are in a set, or in both of two. */
export function sizeOf(a: SampleSet, b = ALL): number {
  let size = 0;
  for (let at = 0; at < WORDS; at++) size += bitsIn((a[at] ?? 0) & (b[at] ?? 0));
  return size;
}

/** Sorts samples by how many of the sets they are in, from none upwards. */
export function splitByCount(samples: SampleSet, sets: readonly SampleSet[]): SampleSet[] {
  let parts = [samples];
  for (const set of sets) {
    const before = parts;
    parts = [...before, NONE].map((part, count) => {
      const fewer = before[count - 1] ?? NONE;
      return set.map((word, at) => ((part[at] ?? 0) & ~word) | ((fewer[at] ?? 0) & word));
    });
  }
  return parts;
}

function pickBranch({ branches, waysOn }: Node, luck: Luck) {
  let rest = luck() * waysOn;
  let picked;
  for (const branch of branches) {
    if (branch.to.waysOn > 0) picked = branch;
    rest -= branch.ways * branch.to.waysOn;
    if (rest < 0) break;
  }
  if (!picked) throw new Error('No layout fits the board.');
  return picked;
}

function drawSample({ root, layers }: Layouts, luck: Luck, mined: SampleSet[], sample: number) {
  const word = Math.floor(sample / WORD_BITS);
  const bit = 1 << (sample % WORD_BITS);
  let node = root;
  for (const { squares } of layers) {
    const { mines, to } = pickBranch(node, luck);
    // Floyd's way to pick so many of the squares, with one draw for each.
    for (let last = squares.length - mines; last < squares.length; last++) {
      let set = mined[squares[Math.floor(luck() * (last + 1))] ?? 0] ?? NONE;
      if ((set[word] ?? 0) & bit) set = mined[squares[last] ?? 0] ?? NONE;
      set[word] = (set[word] ?? 0) | bit;
    }
    node = to;
  }
}

export function* drawSamples(layouts: Layouts, luck: Luck): Generator<void, MinedIn> {
  const mined = SQUARES.map(() => NONE.slice());
  for (let sample = 0; sample < SAMPLE_COUNT; sample++) {
    if (sample % (WORDS_PER_SLICE * WORD_BITS) === 0) yield;
    drawSample(layouts, luck, mined, sample);
  }
  return (square) => mined[square] ?? NONE;
}
