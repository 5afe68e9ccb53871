import { FUEL_PER_CALL } from '../cpu';
import { stopping, stopPointOf, type MethodContext, type Shape, type StopPoint } from './step';
import { UNUSABLE } from './types';
import { Verifier } from './verifier';

/** The JavaScript of one instruction. Jumps are still to be filled in. */
export interface Piece {
  pc: number;
  code: string;
  jumps: number[];
  /** Null if the next instruction does not run after it. */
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

/** Notes the stop point of one of an instruction's variants. */
function noteStop(stops: Map<number, StopPoint>, at: number, stop: StopPoint | undefined): void {
  const known = stops.get(at);
  if (stop && !known) stops.set(at, stop);
  if (stop && known)
    known.longs.locals = [...new Set([...known.longs.locals, ...stop.longs.locals])];
}

/** A stale number that a stop might keep would be carried round a loop, and a float would be boxed for it. */
function clearingOf({ locals }: Shape, objectLocals: ReadonlySet<number>): string {
  const isStale = (slot: number) =>
    locals[slot] === UNUSABLE && locals[slot - 1] !== 'J' && !objectLocals.has(slot);
  const stale = [...locals.keys()].filter(isStale);
  return stale.length > 0 ? `${stale.map((slot) => `l${slot}=`).join('')}0;` : '';
}

/**
 * Each block pays for all its instructions as it begins. Whether fuel is left is asked only where code
 * could otherwise go round for ever: on entry, at the head of a loop, and in a handler.
 */
export function translate(context: MethodContext): Translation {
  const { steps, shapes, objectLocals } = new Verifier(context);
  const stops = new Map<number, StopPoint>();
  const costs = new Map<number, number>();
  let block = 0;
  const pieces = [...steps]
    .sort(([a], [b]) => a - b)
    .map(([pc, variants]): Piece => {
      const all = [...variants.values()];
      for (const { before, inCall } of all) {
        noteStop(stops, pc, before);
        noteStop(stops, ~pc, inCall);
      }
      if (shapes.has(pc)) block = pc;
      costs.set(block, (costs.get(block) ?? 0) + (all[0]?.inCall ? FUEL_PER_CALL : 1));
      const code = [...new Set(all.map((step) => step.code))].join('');
      const next = all.find(({ fallsThrough }) => fallsThrough)?.instruction.next ?? null;
      return { pc, code, jumps: all.flatMap(({ jumps }) => jumps), next };
    });

  const heads = new Set(pieces.flatMap(({ pc, jumps }) => jumps.filter((target) => target <= pc)));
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
    piece.code = `${clearing}${check}${place}f-=${costs.get(pc)};${piece.code}`;
    for (const variant of isChecked || pc === 0 ? variants : [])
      noteStop(stops, pc, stopPointOf(variant));
    if (heads.has(pc) && !another) loopHeads.set(pc, shape);
  }
  const startsOnce = !heads.has(0) && !handlers.has(0);
  const mostKept = [...stops.values()].reduce((most, { height }) => Math.max(most, height), 0);
  return { pieces, stops, handlers: [...handlers], loopHeads, startsOnce, mostKept };
}
