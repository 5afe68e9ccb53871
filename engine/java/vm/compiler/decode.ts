// The table of opcodes, and the reading of a method's bytes by it.
import { ByteReader } from '../byte-reader';
import { fail } from '../errors';
import * as arrays from './array-opcodes';
import * as frame from './frame-opcodes';
import * as objects from './object-opcodes';
import type { Instruction, Step } from './step';
import { NULL } from './types';
import { ARITHMETIC, CONSTANTS, CONVERSIONS, literal, loadConstant } from './value-opcodes';

type Run = (step: Step) => void;
type Operands = Partial<Pick<Instruction, 'operands' | 'targets'>>;
type Format = (reader: ByteReader, pc: number, isWide: boolean) => Operands;

const WIDE = 196;
const FIXED_SLOTS = [0, 1, 2, 3];
const STORE_OBJECT = { anywhere: 58, inFirst: 75 };

const none: Format = () => ({});
const numbers =
  (...widths: ('u1' | 's1' | 'u2' | 's2')[]): Format =>
  (reader) => ({ operands: widths.map((width) => reader[width]()) });
const index = numbers('u2');
const local: Format = (reader, _, isWide) => ({ operands: [isWide ? reader.u2() : reader.u1()] });
const localAndStep: Format = (reader, pc, isWide) =>
  (isWide ? numbers('u2', 's2') : numbers('u1', 's1'))(reader, pc, isWide);
const near: Format = (reader, pc) => ({ targets: [pc + reader.s2()] });
const far: Format = (reader, pc) => ({ targets: [pc + reader.s4()] });

const cases =
  (isTable: boolean): Format =>
  (reader, pc) => {
    reader.take(-reader.at & 3);
    const [operands, targets]: [number[], number[]] = [[], [pc + reader.s4()]];
    const low = isTable ? reader.s4() : 1;
    for (let key = low, high = reader.s4(); key <= high; key++) {
      operands.push(isTable ? key : reader.s4());
      targets.push(pc + reader.s4());
    }
    return { operands, targets };
  };

const OPCODES = new Map<number, { format: Format; run: Run }>();

/** Opcodes that follow one another, with the same operands. */
function define(first: number, format: Format, ...runs: Run[]): void {
  runs.forEach((run, place) => OPCODES.set(first + place, { format, run }));
}

const pushOperand: Run = (step) => step.pushAlias('I', literal(step.operand));
const withEachSlot = (make: typeof frame.load) =>
  frame.KINDS.flatMap((kind) => FIXED_SLOTS.map((slot) => make(kind, slot)));

define(
  0,
  none,
  () => {},
  (step) => step.pushAlias(NULL, 'null'),
  ...CONSTANTS,
);
define(16, numbers('s1'), pushOperand);
define(17, numbers('s2'), pushOperand);
define(18, numbers('u1'), loadConstant(1));
define(19, index, loadConstant(1), loadConstant(2));
define(21, local, ...frame.KINDS.map((kind) => frame.load(kind)));
define(26, none, ...withEachSlot(frame.load), ...arrays.ELEMENTS.map(arrays.loadElement));
define(54, local, ...frame.KINDS.map((kind) => frame.store(kind)));
define(59, none, ...withEachSlot(frame.store), ...arrays.ELEMENTS.map(arrays.storeElement));
define(87, none, ...frame.SHUFFLES, ...ARITHMETIC);
define(132, localAndStep, frame.increment);
define(133, none, ...CONVERSIONS);
define(153, near, ...frame.BRANCHES, frame.goTo, frame.callSubroutine);
define(169, local, frame.returnFromSubroutine);
define(170, cases(true), frame.switchOn);
define(171, cases(false), frame.switchOn);
define(172, none, ...[...frame.KINDS, 'V'].map(frame.returnWith));
define(178, index, objects.accessField(true, false), objects.accessField(true, true));
define(180, index, objects.accessField(false, false), objects.accessField(false, true));
define(182, index, objects.invoke('virtual'), objects.invoke('special'), objects.invoke('static'));
define(185, numbers('u2', 'u2'), objects.invoke('interface'));
define(187, index, objects.newObject);
define(188, numbers('u1'), arrays.newPrimitiveArray);
define(189, index, arrays.newObjectArray);
define(190, none, arrays.arrayLength, objects.throwObject);
define(192, index, objects.checkCast, objects.instanceOf);
define(194, none, objects.enterMonitor, objects.exitMonitor);
define(197, numbers('u2', 'u1'), arrays.newArrays);
define(198, near, ...frame.NULL_BRANCHES);
define(200, far, frame.goTo, frame.callSubroutine);

/** The locals that objects are stored in. */
export function objectLocalsOf(
  bytes: Uint8Array,
  instructions: ReadonlyMap<number, Instruction>,
): Set<number> {
  const slots = new Set<number>();
  for (const { pc, operands } of instructions.values()) {
    const opcode = bytes[bytes[pc] === WIDE ? pc + 1 : pc] ?? 0;
    const slot =
      opcode === STORE_OBJECT.anywhere ? operands[0] : FIXED_SLOTS[opcode - STORE_OBJECT.inFirst];
    if (slot !== undefined) slots.add(slot);
  }
  return slots;
}

/** By pc, in order. */
export function decode(bytes: Uint8Array): Map<number, Instruction> {
  const reader = new ByteReader(bytes);
  const instructions = new Map<number, Instruction>();
  while (!reader.isAtEnd) {
    const pc = reader.at;
    const first = reader.u1();
    const isWide = first === WIDE;
    const opcode = OPCODES.get(isWide ? reader.u1() : first);
    if (!opcode || (isWide && opcode.format !== local && opcode.format !== localAndStep)) {
      fail('VerifyError', `There is no such instruction as the one at ${pc}`);
    }
    const { operands = [], targets = [] } = opcode.format(reader, pc, isWide);
    instructions.set(pc, { pc, next: reader.at, operands, targets, run: opcode.run });
  }
  return instructions;
}
