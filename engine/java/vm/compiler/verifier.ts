// Follows the types through a method until they settle. Only code that passes is ever run.
import { ACCESS } from '../class-file';
import { descriptorOf, slotsOf } from '../descriptor';
import { fail } from '../errors';
import { MAX_METHOD_SLOTS } from '../limits';
import { decode, objectLocalsOf } from './decode';
import { Operands } from './operands';
import { Step, type Instruction, type MethodContext, type Shape } from './step';
import { isReturnAddress, NULL, UNCONSTRUCTED_THIS, UNUSABLE } from './types';

const THROWABLE = 'Ljava/lang/Throwable;';
/** In slots looked at. It bounds the time that a hostile method can take. */
const MOST_WORK = 50_000_000;
const STEP_WORK = 20;

/** The types of the receiver and the parameters, slot by slot. */
export function parameterSlotsOf({ method, types }: MethodContext): string[] {
  const self = method.name === '<init>' ? UNCONSTRUCTED_THIS : descriptorOf(method.owner.name);
  const parameters = method.type.parameters.flatMap((descriptor) =>
    slotsOf(descriptor) === 2 ? [descriptor, UNUSABLE] : [types.of(descriptor)],
  );
  return method.access & ACCESS.static ? parameters : [self, ...parameters];
}

/** A subroutine is followed once for each place that it returns to, so its callers' locals stay apart. */
function variantOf({ locals, stack }: Shape): string {
  if (!locals.some(isReturnAddress) && !stack.some(isReturnAddress)) return '';
  return [...locals, ...stack].map((type) => (isReturnAddress(type) ? type : '')).join();
}

export class Verifier {
  /** The steps of each block that can be reached, by variant. */
  readonly blocks = new Map<number, Map<string, Step[]>>();
  /** The types at the start of each block, by variant. */
  readonly shapes = new Map<number, Map<string, Shape>>();
  /** Those that ever hold an object. */
  readonly objectLocals: Set<number>;
  private readonly instructions: Map<number, Instruction>;
  /** A block lies wholly inside or outside each handler's range. */
  private readonly blockStarts: Set<number>;
  private readonly unsettled = new Map<Shape, number>();
  /** Its variable, unless there is none or the method overwrites it. */
  private readonly receiver: string | undefined;
  private work = 0;

  constructor(private readonly context: MethodContext) {
    const { bytes, handlers, maxLocals, maxStack } = context.bytecode;
    const parameters = parameterSlotsOf(context);
    if (maxLocals + maxStack > MAX_METHOD_SLOTS) this.reject('it has too many locals');
    if (parameters.length > maxLocals) this.reject('its parameters do not fit its locals');
    this.instructions = decode(bytes);
    const isStatic = (context.method.access & ACCESS.static) !== 0;
    this.objectLocals = objectLocalsOf(bytes, this.instructions);
    this.receiver = isStatic || this.objectLocals.has(0) ? undefined : 'l0';
    parameters.forEach((type, slot) => /^[-IJFD]$/.test(type) || this.objectLocals.add(slot));
    this.blockStarts = new Set([
      ...[...this.instructions.values()].flatMap(({ targets, next }) =>
        targets.length > 0 ? [...targets, next] : [],
      ),
      ...handlers.flatMap(({ from, to, target }) => [from, to, target]),
    ]);
    if ([...this.blockStarts].some((pc) => pc !== bytes.length && !this.instructions.has(pc))) {
      this.reject('it jumps to where no instruction begins');
    }

    const locals = Array.from({ length: maxLocals }, (_, slot) => parameters[slot] ?? UNUSABLE);
    this.flowTo(0, { locals, stack: [] });
    for (const [shape, pc] of this.unsettled) {
      this.unsettled.delete(shape);
      this.followBlock(pc, shape);
    }
  }

  private reject(cause: string): never {
    const { owner, name } = this.context.method;
    return fail('VerifyError', `${owner.javaName}.${name}: ${cause}`);
  }

  private spend(work: number): void {
    if ((this.work += work) > MOST_WORK) this.reject('it is too tangled to check');
  }

  private followBlock(start: number, { locals, stack }: Shape): void {
    const shape = { locals: [...locals], stack: [...stack] };
    const variant = variantOf(shape);
    const operands = new Operands(this.receiver);
    const { handlers } = this.context.bytecode;
    const covering = handlers.filter(({ from, to }) => from <= start && start < to);
    this.spend(handlers.length);
    const steps: Step[] = [];
    this.blocks.set(
      start,
      (this.blocks.get(start) ?? new Map<string, Step[]>()).set(variant, steps),
    );
    for (let pc = start, areLocalsNew = true; ;) {
      const instruction = this.instructions.get(pc) ?? this.reject('it runs off its end');
      if (areLocalsNew)
        for (const { target, className } of covering) this.flowToHandler(target, className, shape);
      const step = new Step(this.context, instruction, shape, operands);
      instruction.run(step);
      areLocalsNew = step.changesLocals;
      this.spend(STEP_WORK);
      steps.push(step);
      if (step.jumps.length > 0)
        for (const target of new Set(step.jumps)) this.flowTo(target, shape);
      if (!step.fallsThrough) return;
      pc = instruction.next;
      if (!this.blockStarts.has(pc)) continue;
      step.settle();
      return this.flowTo(pc, shape);
    }
  }

  private flowToHandler(target: number, className: string | null, { locals }: Shape): void {
    const { types, bytecode } = this.context;
    const caught = types.of(className === null ? THROWABLE : descriptorOf(className));
    if (!types.fits(caught, THROWABLE) || bytecode.maxStack < 1) this.reject('a handler is wrong');
    // A class that is missing is never thrown.
    if (caught !== NULL) this.flowTo(target, { locals, stack: [caught] });
  }

  private flowTo(pc: number, { locals, stack }: Shape): void {
    this.spend(locals.length + stack.length + 1);
    const variants = this.shapes.get(pc) ?? new Map<string, Shape>();
    const [any] = variants.values();
    if (any && any.stack.length !== stack.length) this.reject(`the stack has two heights at ${pc}`);
    const variant = variantOf({ locals, stack });
    const known = variants.get(variant);
    if (!known) {
      const shape = { locals: [...locals], stack: [...stack] };
      this.shapes.set(pc, variants.set(variant, shape));
      this.unsettled.set(shape, pc);
      return;
    }
    const hasChanged = [this.mergeInto(known.locals, locals), this.mergeInto(known.stack, stack)];
    if (known.stack.some((type, at) => type === UNUSABLE && stack[at] !== UNUSABLE)) {
      this.reject(`the stack has two types at ${pc}`);
    }
    if (hasChanged.includes(true)) this.unsettled.set(known, pc);
  }

  private mergeInto(known: string[], types: readonly string[]): boolean {
    let hasChanged = false;
    known.forEach((old, slot) => {
      known[slot] = this.context.types.merge(old, types[slot] ?? UNUSABLE);
      hasChanged ||= known[slot] !== old;
    });
    return hasChanged;
  }
}
