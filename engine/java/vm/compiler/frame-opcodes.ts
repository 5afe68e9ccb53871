// The instructions that move values among the locals and the stack, and those that jump.
import { slotsOf } from '../descriptor';
import type { Step } from './step';
import {
  ANY_OBJECT,
  isObject,
  isReturnAddress,
  isUnconstructed,
  pcOf,
  returnAddress,
  UNUSABLE,
} from './types';

/** In the order of their opcodes. `A` is any reference. */
export const KINDS = ['I', 'J', 'F', 'D', 'A'];

const isAddress = (type: string) => isObject(type) || isUnconstructed(type);

function typeOfLocal(step: Step, slot: number): string {
  return step.shape.locals[slot] ?? step.reject('there is no such local');
}

export const load = (kind: string, fixedSlot?: number) => (step: Step) => {
  const slot = fixedSlot ?? step.operand;
  const type = typeOfLocal(step, slot);
  if (kind === 'A' ? !isAddress(type) : type !== kind) step.reject(`local ${slot} is not ${kind}`);
  step.pushAlias(type, `l${slot}`, `l${slot + 1}`);
};

function setLocal(step: Step, slot: number, value: string): void {
  step.settle(`l${slot}`);
  step.emit(`l${slot}=${value}`);
}

export const store = (kind: string, fixedSlot?: number) => (step: Step) => {
  const slot = fixedSlot ?? step.operand;
  const { locals } = step.shape;
  const type = kind === 'A' ? step.peek() : kind;
  if (kind === 'A' && !isAddress(type) && !isReturnAddress(type))
    step.reject('a reference is needed');
  const [low, high] = kind === 'A' ? [step.popChecked()] : step.popSlots(kind);
  // The value may be a long in the locals next door, which this overlaps.
  if (high) step.emit(`t=${high}`);
  setLocal(step, slot, low);
  if (high) setLocal(step, slot + 1, 't');
  typeOfLocal(step, slot + slotsOf(type) - 1);
  if (slotsOf(locals[slot - 1] ?? UNUSABLE) === 2) locals[slot - 1] = UNUSABLE;
  if (slotsOf(type) === 2) locals[slot + 1] = UNUSABLE;
  locals[slot] = type;
  step.changesLocals = true;
};

export function increment(step: Step): void {
  const [slot = 0, by = 0] = step.instruction.operands;
  if (typeOfLocal(step, slot) !== 'I') step.reject(`local ${slot} is not I`);
  setLocal(step, slot, `l${slot}+${by}|0`);
}

/** The stack's height below its top slots, which must not end in the middle of a long. */
function heightBelow(step: Step, slots: number): number {
  const { stack } = step.shape;
  const type = stack[stack.length - slots] ?? step.reject('the stack is empty');
  if (type === UNUSABLE) step.reject('a long or a double is split');
  return stack.length - slots;
}

const drop = (slots: number) => (step: Step) => {
  step.shape.stack.length = heightBelow(step, slots);
};

function copySlot(step: Step, from: number, to: number): void {
  const { operands } = step;
  if (operands.isAlias(from)) return operands.set(to, operands.at(from));
  operands.set(to);
  step.emit(`s${to}=s${from}`);
}

/** Copies the top slots to below so many others. */
const duplicate = (slots: number, others: number) => (step: Step) => {
  const { stack } = step.shape;
  const [top, bottom] = [heightBelow(step, slots), heightBelow(step, slots + others)];
  for (let at = stack.length - 1; at >= bottom; at--) copySlot(step, at, at + slots);
  for (let at = 0; others > 0 && at < slots; at++) copySlot(step, top + slots + at, bottom + at);
  stack.splice(bottom, 0, ...stack.slice(top));
  step.requireRoom();
};

function swap(step: Step): void {
  const [upper, lower] = [heightBelow(step, 1), heightBelow(step, 2)];
  const { stack } = step.shape;
  stack.push(...stack.splice(lower).reverse());
  step.settle();
  for (const slot of [upper, lower]) step.operands.set(slot);
  step.emit(`t=s${upper};s${upper}=s${lower};s${lower}=t`);
}

/** From `pop` to `swap`. */
export const SHUFFLES = [
  drop(1),
  drop(2),
  ...[1, 2].flatMap((slots) => [0, 1, 2].map((others) => duplicate(slots, others))),
  swap,
];

const targetOf = (step: Step) => step.jumpTo(step.instruction.targets[0] ?? 0);

const branch = (taken: string[], test: string, against?: string) => (step: Step) => {
  const [a, b = against] = step.popAll(taken);
  step.emit(`if(${a}${test}${b})${targetOf(step)}`);
};

const TESTS = ['===', '!==', '<', '>=', '>', '<='];
const EQUALITIES = TESTS.slice(0, 2);

/** From `ifeq` to `if_acmpne`. */
export const BRANCHES = [
  ...TESTS.map((test) => branch(['I'], test, '0')),
  ...TESTS.map((test) => branch(['I', 'I'], test)),
  ...EQUALITIES.map((test) => branch([ANY_OBJECT, ANY_OBJECT], test)),
];

export const NULL_BRANCHES = EQUALITIES.map((test) => branch([ANY_OBJECT], test, 'null'));

export const goTo = (step: Step) => step.end(targetOf(step));

export function callSubroutine(step: Step): void {
  const { next } = step.instruction;
  step.pushType(returnAddress(next), String(next));
  goTo(step);
}

/** It is checked once for each place that it may return to, and their codes are joined. */
export function returnFromSubroutine(step: Step): void {
  const type = typeOfLocal(step, step.operand);
  if (!isReturnAddress(type)) step.reject('there is no address to return to');
  step.shape.locals[step.operand] = UNUSABLE;
  step.end(`if(l${step.operand}===${pcOf(type)})${step.jumpTo(pcOf(type))}`);
}

export function switchOn(step: Step): void {
  const { operands: keys, targets } = step.instruction;
  const [otherwise = 0, ...rest] = targets;
  const key = step.pop('I');
  const cases = rest.map((pc, at) =>
    pc === otherwise ? '' : `case ${keys[at]}:${step.jumpTo(pc)};`,
  );
  step.end(`switch(${key}){${cases.join('')}}${step.jumpTo(otherwise)}`);
}

/** `kind` is `V` for `return`. */
export const returnWith = (kind: string) => (step: Step) => {
  const { result } = step.context.method.type;
  const resultKind = result.replace(/^[L[].*/s, 'A').replace(/[ZBCS]/, 'I');
  if (kind !== resultKind) step.reject(`the method returns ${result}`);
  step.end(`cpu.fuel=f;return ${kind === 'V' ? '' : step.pop(result)}`);
};
