import { FUEL_PER_CALL } from '../cpu';
import {
  stopping,
  stopPointOf,
  type MethodContext,
  type Shape,
  type Step,
  type StopPoint,
} from './step';
import { UNUSABLE } from './types';
import { Verifier } from './verifier';

/** The JavaScript of some instructions in a row. Jumps are still to be filled in. */
export interface Piece {
  pc: number;
  code: string;
  jumps: number[];
  /** The pc that follows it. Null if that does not run next. */
  next: number | null;
}

/** A verified method, ready to be laid out. */
export interface Translation {
  pieces: Piece[];
  /** By pc, or by `~pc` for one in a call. */
  stops: Map<number, StopPoint>;
  /** Where handlers begin, of those that can be reached. */
  handlers: number[];
  /** The types at the head of each loop, where they are the same however it is reached. */
  loopHeads: Map<number, Shape>;
  /** Nothing leads back to its first instruction, so a frame there has only its parameters. */
  startsOnce: boolean;
  /** The most operands that a stop keeps. */
  mostKept: number;
}

export function loopHeadsOf(pieces: readonly Piece[]): Set<number> {
  return new Set(pieces.flatMap(({ pc, jumps }) => jumps.filter((target) => target <= pc)));
}

/** Notes the stop point of one of an instruction's variants. */
function noteStop(stops: Map<number, StopPoint>, at: number, stop: StopPoint): void {
  const known = stops.get(at);
  if (!known) stops.set(at, stop);
  else known.longs.locals = [...new Set([...known.longs.locals, ...stop.longs.locals])];
}

/** A stale number that a stop might keep would be carried round a loop, and a float would be boxed for it. */
function clearingOf({ locals }: Shape, objectLocals: ReadonlySet<number>): string {
  const isStale = (slot: number) =>
    locals[slot] === UNUSABLE && locals[slot - 1] !== 'J' && !objectLocals.has(slot);
  const stale = [...locals.keys()].filter(isStale);
  return stale.length > 0 ? `${stale.map((slot) => `l${slot}=`).join('')}0;` : '';
}

/** Cuts a block where it can be entered: after each call, and before each instruction that may stop. */
function piecesOf(steps: readonly Step[]): Piece[] {
  const pieces: Piece[] = [];
  let piece: Piece | undefined;
  for (const { instruction, code, jumps, before, inCall, fallsThrough } of steps) {
    if (!piece || before)
      pieces.push((piece = { pc: instruction.pc, code: '', jumps, next: null }));
    piece.code += code;
    piece.jumps = jumps;
    piece.next = fallsThrough ? instruction.next : null;
    if (inCall) piece = undefined;
  }
  return pieces;
}

/** A block of a subroutine has the same code for each caller, but for where it returns to. */
function translateBlock(variants: readonly Step[][], stops: Map<number, StopPoint>): Piece[] {
  for (const { instruction, before, inCall } of variants.flat()) {
    if (before) noteStop(stops, instruction.pc, before);
    if (inCall) noteStop(stops, ~instruction.pc, inCall);
  }
  const pieces = piecesOf(variants[0] ?? []);
  const last = pieces.at(-1);
  for (const { code, jumps } of variants.flatMap((steps) => steps.at(-1) ?? [])) {
    if (!last || jumps.every((target) => last.jumps.includes(target))) continue;
    last.code += code;
    last.jumps = [...last.jumps, ...jumps];
  }
  return pieces;
}

function costOf(variants: ReadonlyMap<string, Step[]> | undefined): number {
  const [steps = []] = variants?.values() ?? [];
  return steps.reduce((sum, { inCall }) => sum + (inCall ? FUEL_PER_CALL : 1), 0);
}

/**
 * Each block pays for all its instructions as it begins. Whether fuel is left is asked only where code
 * could otherwise go round for ever: on entry, at the head of a loop, and in a handler.
 */
export function translate(context: MethodContext): Translation {
  const { blocks, shapes, objectLocals } = new Verifier(context);
  const stops = new Map<number, StopPoint>();
  const pieces = [...blocks]
    .sort(([a], [b]) => a - b)
    .flatMap(([, variants]) => translateBlock([...variants.values()], stops));

  const heads = loopHeadsOf(pieces);
  const handlers = new Set(
    context.bytecode.handlers.map(({ target }) => target).filter((pc) => shapes.has(pc)),
  );
  const loopHeads = new Map<number, Shape>();
  for (const piece of pieces) {
    const { pc } = piece;
    const variants = [...(shapes.get(pc)?.values() ?? [])];
    const [shape, another] = variants;
    if (!shape) continue;
    const isChecked = heads.has(pc) || handlers.has(pc);
    const operands = shape.stack.map((_, slot) => `s${slot}`);
    const check = isChecked ? `if(f<0)${stopping(pc, operands)}` : '';
    const place = handlers.size > 0 ? `at=${pc};` : '';
    const clearing = heads.has(pc) && !another ? clearingOf(shape, objectLocals) : '';
    piece.code = `${clearing}${check}${place}f-=${costOf(blocks.get(pc))};${piece.code}`;
    for (const variant of isChecked || pc === 0 ? variants : [])
      noteStop(stops, pc, stopPointOf(variant));
    if (heads.has(pc) && !another) loopHeads.set(pc, shape);
  }
  const startsOnce = !heads.has(0) && !handlers.has(0);
  const mostKept = [...stops.values()].reduce((most, { height }) => Math.max(most, height), 0);
  return { pieces, stops, handlers: [...handlers], loopHeads, startsOnce, mostKept };
}
