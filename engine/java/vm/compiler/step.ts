// One instruction is checked and translated by the same code, which works on a `Step`.
import type { Bytecode } from '../class-file';
import { slotsOf } from '../descriptor';
import { fail, JavaError } from '../errors';
import type { Heap } from '../heap';
import type { Instances } from '../instances';
import type { Loader } from '../loader';
import type { Method } from '../model';
import { placesOfLongs, splitInto } from './longs';
import type { Operands } from './operands';
import { UNUSABLE, type Types } from './types';

export interface Instruction {
  pc: number;
  next: number;
  /** The numbers that follow its opcode. */
  operands: number[];
  /** Where it may jump to. A switch has its default first, and then one for each operand. */
  targets: number[];
  run(step: Step): void;
}

/** The types in a frame, slot by slot. */
export interface Shape {
  locals: string[];
  stack: string[];
}

/** What the compiler may use of the VM. */
export interface Linkage {
  loader: Loader;
  instances: Instances;
  heap: Heap;
  types: Types;
}

export interface MethodContext extends Linkage {
  method: Method;
  bytecode: Bytecode;
  /** What the generated code refers to, each with the name that it has there. */
  constants: Map<unknown, string>;
}

/** A place where the thread may stop, with so much of the operand stack to keep. */
export interface StopPoint {
  height: number;
  /** The slots at which longs begin. */
  longs: Record<keyof Shape, number[]>;
  /** In a call: where it goes on, and the slots that the result takes. */
  after?: { pc: number; slots: number };
}

export function stopPointOf({ locals, stack }: Shape, height = stack.length): StopPoint {
  return { height, longs: { locals: placesOfLongs(locals), stack: placesOfLongs(stack) } };
}

/** In generated code, a jump to a pc. Its real form depends on how the method is laid out. */
export const JUMP = /#(\d+)/g;

/**
 * The statement that leaves a method, to stop. The operands go to variables of their own, `r0` upwards,
 * so that the engine need not keep every stale one in case of a stop.
 */
export function stopping(at: number, operands: readonly string[]): string {
  return `{at=${at};${operands.map((value, slot) => `r${slot}=${value};`).join('')}break stop}`;
}

/** Code that may spend fuel or throw. Around it, the processor has the fuel. */
export const outside = (code: string) => `cpu.fuel=f;${code};f=cpu.fuel`;

/** Local `n` is the variable `ln`, the operand stack is `s0` upwards, and the fuel that is left is `f`. */
export class Step {
  code = '';
  fallsThrough = true;
  changesLocals = false;
  /** Where it really may jump to. */
  readonly jumps: number[] = [];
  before: StopPoint | undefined;
  inCall: StopPoint | undefined;
  private readonly heightBefore: number;

  /** The shape and the operands are changed in place. */
  constructor(
    readonly context: MethodContext,
    readonly instruction: Instruction,
    readonly shape: Shape,
    readonly operands: Operands,
  ) {
    this.heightBefore = shape.stack.length;
  }

  get operand(): number {
    return this.instruction.operands[0] ?? 0;
  }

  reject(cause: string): never {
    const { owner, name } = this.context.method;
    return fail('VerifyError', `${owner.javaName}.${name}, at ${this.instruction.pc}: ${cause}`);
  }

  /** The type on top of the stack, if it takes one slot. */
  peek(): string {
    return this.shape.stack.at(-1) ?? this.reject('the stack is empty');
  }

  /** Takes a value that must suit a descriptor. Returns it as fields, arrays and calls hold it. */
  pop(descriptor: string): string {
    const slots = this.popSlots(descriptor);
    return descriptor === 'J' ? `join(${slots.join()})` : slots[0];
  }

  /** Returns a variable or a constant for its first slot, and for a long's second. */
  popSlots(descriptor: string): [low: string, high: string] {
    const { types } = this.context;
    const { stack } = this.shape;
    const at = stack.length - slotsOf(descriptor);
    const type = stack[at] ?? this.reject('the stack is empty');
    if (!types.fits(type, types.of(descriptor)))
      this.reject(`${descriptor} is needed, not ${type}`);
    stack.length = at;
    return [this.operands.at(at), descriptor === 'J' ? this.operands.at(at + 1) : ''];
  }

  /** Takes values that were pushed in this order. */
  popAll(descriptors: readonly string[]): string[] {
    return descriptors
      .toReversed()
      .map((descriptor) => this.pop(descriptor))
      .reverse();
  }

  /** Takes one slot, whose type the caller has checked. */
  popChecked(): string {
    this.shape.stack.pop();
    return this.operands.at(this.shape.stack.length);
  }

  push(descriptor: string, expression: string): void {
    this.pushType(this.context.types.of(descriptor), expression);
  }

  pushType(type: string, expression: string): void {
    const slot = this.pushAlias(type);
    this.emit(type === 'J' ? splitInto('s', slot, expression) : `s${slot}=${expression}`);
  }

  /** The high half may use the low one, as `t`. Both may use the variables that were popped. */
  pushLong(low: string, high: string): void {
    const slot = this.pushAlias('J');
    this.emit(`t=${low};s${slot + 1}=${high};s${slot}=t`);
  }

  /** Pushes a local or a constant, which takes no code. Returns its slot. */
  pushAlias(type: string, low?: string, high?: string): number {
    const { stack } = this.shape;
    const slot = stack.push(type) - 1;
    this.operands.set(slot, low);
    if (slotsOf(type) === 2) this.operands.set(stack.push(UNUSABLE) - 1, type === 'J' ? high : '0');
    this.requireRoom();
    return slot;
  }

  requireRoom(): void {
    if (this.shape.stack.length > this.context.bytecode.maxStack)
      this.reject('the stack overflows');
  }

  /** Gives operands their own variables: all before a jump, or a local's copies before it changes. */
  settle(local?: string): void {
    this.code += this.operands.settle(this.shape.stack.length, local);
  }

  /** Throws from here on if the object is null, and returns it. */
  nonNull(object: string): string {
    if (this.operands.learnNonNull(object)) this.emit(`if(${object}===null)throwNull(f)`);
    return object;
  }

  emit(statement: string): void {
    this.code += `${statement};`;
  }

  /** A statement after which the next instruction does not run. */
  end(statement: string): void {
    this.emit(statement);
    this.fallsThrough = false;
  }

  /** The statement that jumps to a pc. All that the instruction takes must have been popped. */
  jumpTo(pc: number): string {
    this.settle();
    this.jumps.push(pc);
    return `#${pc}`;
  }

  /** The name by which generated code can refer to anything. */
  refer(value: unknown): string {
    const { constants } = this.context;
    const name = constants.get(value) ?? `k${constants.size}`;
    constants.set(value, name);
    return name;
  }

  /** The thread may stop here, and then runs this instruction again. It must have changed nothing yet. */
  stopIf(condition: string): void {
    this.before = stopPointOf(this.shape, this.heightBefore);
    this.code += `if(${condition})${this.stopping(this.instruction.pc, this.before)}`;
  }

  /** A call whose arguments have been popped. The thread may stop in it. */
  call(expression: string, result: string): void {
    const { pc, next } = this.instruction;
    this.inCall = stopPointOf(this.shape);
    this.inCall.after = { pc: next, slots: slotsOf(result) };
    this.code += `${outside(`t=${expression}`)};if(cpu.isStopping===true)${this.stopping(~pc, this.inCall)}`;
    if (result !== 'V') this.push(result, 't');
  }

  private stopping(at: number, { height }: StopPoint): string {
    const kept = [];
    for (let slot = 0; slot < height; slot++) kept.push(this.operands.at(slot));
    return stopping(at, kept);
  }

  /** Finds something that the instruction needs. If that fails, so does the instruction, once it runs. */
  link<Found>(find: () => Found): Found | undefined {
    try {
      return find();
    } catch (error) {
      if (!(error instanceof JavaError)) throw error;
      this.end(`fail(f,${this.refer(error.name)},${this.refer(error.message)})`);
      return undefined;
    }
  }
}
