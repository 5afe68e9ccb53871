// Turns a method's jumps into JavaScript's own control flow. The variable `pc` names a place that
// control is on its way to, and is -1 otherwise.
import { JUMP } from './step';
import { loopHeadsOf, type Piece } from './translation';

/** Labelled blocks nest, and a parser can follow them only so deep. */
const MOST_LABELS = 400;
/** In pieces. */
const LONGEST_TEST = 8;

/** One switch in a loop. It can be entered anywhere, but runs at about two thirds of the speed. */
export function layOutFlat(pieces: readonly Piece[], entries: readonly number[]): string {
  const targets = new Set([...entries, ...pieces.flatMap(({ jumps }) => jumps)]);
  const cases = pieces.map(
    ({ pc, code }) =>
      (targets.has(pc) ? `case ${pc}:` : '') + code.replaceAll(JUMP, '{pc=$1;continue run}'),
  );
  return `run:for(;;)switch(pc){default:${cases.join('\n')}}`;
}

/** A loop, or the whole method. */
class Region {
  readonly inner: Region[] = [];
  /** The places in it that a labelled block ends just before. */
  readonly labels = new Set<number>();
  /** For each place that it is entered at from outside, the statement that goes on towards it. */
  readonly ways = new Map<number, string>();

  constructor(
    readonly from: number,
    public to: number,
  ) {}

  has(pc: number): boolean {
    return this.from <= pc && pc <= this.to;
  }

  /** The innermost region that has both places. */
  around(a: number, b: number): Region {
    return this.inner.find((loop) => loop.has(a) && loop.has(b))?.around(a, b) ?? this;
  }

  /** Opens a way forwards to a place. It is direct unless that lies in the middle of a loop. */
  open(target: number, mark = target, arriving = ''): { label: number; isDirect: boolean } {
    const loop = this.inner.find((candidate) => candidate.has(target));
    const label = loop?.from ?? target;
    this.labels.add(label);
    if (label !== target) loop?.admit(target, mark, arriving);
    return { label, isDirect: label === target };
  }

  /** `mark` is what `pc` holds on the way, and `arriving` runs just before the place is reached. */
  admit(target: number, mark = target, arriving = ''): void {
    const { label, isDirect } = this.open(target, mark, arriving);
    this.ways.set(mark, `${isDirect ? `pc=-1;${arriving}` : ''}break b${label}`);
  }

  get depth(): number {
    return this.labels.size + 1 + Math.max(0, ...this.inner.map(({ depth }) => depth));
  }
}

/** A loop runs from its head to the last jump back to it, and is stretched to hold any that begin in it. */
function findLoops(pieces: readonly Piece[]): Region | null {
  const ends = new Map<number, number>();
  for (const { pc, jumps } of pieces)
    for (const target of jumps) if (target <= pc) ends.set(target, pc);
  if (ends.size > MOST_LABELS) return null;
  const whole = new Region(-1, Infinity);
  let open = [whole];
  for (const [from, to] of [...ends].sort(([a], [b]) => a - b)) {
    const loop = new Region(from, to);
    open = open.filter((region) => region.has(from));
    for (const region of open) region.to = Math.max(region.to, to);
    open.at(-1)?.inner.push(loop);
    open.push(loop);
  }
  return whole;
}

function jumpOf(whole: Region, from: number, to: number): string {
  if (to <= from) return `continue l${to}`;
  const { label, isDirect } = whole.around(from, to).open(to);
  return isDirect ? `break b${label}` : `{pc=${to};break b${label}}`;
}

function write(region: Region, pieces: readonly Piece[]): string {
  const labels = [...region.labels].sort((a, b) => b - a);
  const ways = [...region.ways].map(([target, way]) => `case ${target}:${way};`);
  let text = labels.map((label) => `b${label}:{`).join('');
  if (ways.length > 0) text += `if(pc!==-1)switch(pc){${ways.join('')}}`;
  for (const { pc, code } of pieces) {
    const loop = region.inner.find((candidate) => candidate.has(pc));
    if (loop && loop.from !== pc) continue;
    if (region.labels.has(pc)) text += '}';
    const body =
      loop &&
      write(
        loop,
        pieces.filter((piece) => loop.has(piece.pc)),
      );
    text += loop ? `l${pc}:for(;;){${body}break}\n` : `${code}\n`;
  }
  return text;
}

/** The test at the foot of the loop that starts at a place, if it is short and jumps only there or out. */
function testOfLoop(pieces: readonly Piece[], head: number, start: number): Piece[] | null {
  const first = pieces.findIndex(({ pc }) => pc === start);
  const rest = pieces.slice(first, first + LONGEST_TEST);
  const test = rest.slice(0, rest.findIndex(({ jumps }) => jumps.includes(head)) + 1);
  const end = test.at(-1)?.pc ?? Infinity;
  const isPlain = ({ jumps, next }: Piece) =>
    next !== null && jumps.every((target) => target === head || target > end);
  return test.length > 0 && test.every(isPlain) ? test : null;
}

/** Many compilers enter a loop by jumping to its test. A copy of the test lets it be entered at its head. */
function withTestsFirst(pieces: readonly Piece[]): Piece[] {
  const heads = loopHeadsOf(pieces);
  return pieces.map((piece, place) => {
    const [start = -1, another] = piece.jumps;
    const head = pieces[place + 1]?.pc ?? Infinity;
    const goTo = `#${start};`;
    const isGoTo =
      start > head && piece.next === null && piece.code.endsWith(goTo) && another === undefined;
    const test = isGoTo && heads.has(head) ? testOfLoop(pieces, head, start) : null;
    const after = test?.at(-1)?.next ?? null;
    if (!test || after === null) return piece;
    const copy = test.map(({ code }) => code).join('');
    const code = `${piece.code.slice(0, -goTo.length)}${copy}#${after};`;
    return { ...piece, code, jumps: [...test.flatMap(({ jumps }) => jumps), after] };
  });
}

/** What `pc` holds on the way to a place where the method goes on from a frame. */
export const resumingAt = (pc: number) => -2 - pc;

/**
 * Real loops and labelled blocks, which the engine optimises best. Null if they would nest too deep.
 * `resumptions` has, by pc, the statements that set the variables for going on from there.
 */
export function layOutNested(
  written: readonly Piece[],
  entries: readonly number[],
  resumptions: ReadonlyMap<number, string> = new Map(),
): string | null {
  const pieces = withTestsFirst(written);
  const whole = findLoops(pieces);
  if (!whole) return null;
  for (const entry of entries) whole.admit(entry);
  for (const [pc, loading] of resumptions) whole.admit(pc, resumingAt(pc), loading);
  const filled = pieces.map(({ pc, code, jumps, next }) => {
    const fill = (_: string, target: string) => jumpOf(whole, pc, Number(target));
    return { pc, code: jumps.length > 0 ? code.replaceAll(JUMP, fill) : code, jumps, next };
  });
  return whole.depth > MOST_LABELS ? null : write(whole, filled);
}
