import { descriptorOf } from '../descriptor';
import { outside, type Step } from './step';
import { ANY_OBJECT, NULL } from './types';

/** In the order of their opcodes. `byte` serves for `boolean` too. */
export const ELEMENTS = ['I', 'J', 'F', 'D', ANY_OBJECT, 'B', 'C', 'S'];

/** By the operand of `newarray`, from 4. */
const PRIMITIVE_ELEMENTS = '....ZCFDBSIJ';

/** Returns the array, the index, and the type of the elements. */
function popElement(step: Step, element: string) {
  const index = step.pop('I');
  const type = step.peek();
  const array = step.pop(element === 'B' && type === '[Z' ? type : `[${element}`);
  return { array, index, type: type === NULL ? NULL : type.slice(1) };
}

export const loadElement = (element: string) => (step: Step) => {
  const { array, index, type } = popElement(step, element);
  // The engine checks the bounds anyway, and no element is ever undefined.
  step.emit(`if((t=${step.nonNull(array)}.data[${index}])===void 0)throwIndex(f,${index})`);
  if (element === ANY_OBJECT) step.pushType(type, 't');
  else step.push(element, 't');
};

export const storeElement = (element: string) => (step: Step) => {
  const value = step.pop(element);
  const { array, index } = popElement(step, element);
  step.emit(`if((t=${step.nonNull(array)}.data)[${index}]===void 0)throwIndex(f,${index})`);
  if (element === ANY_OBJECT) step.emit(`checkStore(f,${array},${value})`);
  step.emit(`t[${index}]=${value}`);
};

export function arrayLength(step: Step): void {
  const type = step.peek();
  if (type !== NULL && !type.startsWith('[')) step.reject('an array is needed');
  step.push('I', `${step.nonNull(step.popChecked())}.data.length`);
}

function allocate(step: Step, name: string, dimensions: number): void {
  const lengths = step.popAll(Array<string>(dimensions).fill('I'));
  const type = step.link(() => step.context.loader.load(name));
  if (!type) return;
  step.emit(outside(`t=runtime.newArrays(${step.refer(type)},[${lengths.join()}])`));
  step.stopIf('t===null');
  step.push(name, 't');
}

export function newPrimitiveArray(step: Step): void {
  const element = PRIMITIVE_ELEMENTS[step.operand] ?? '.';
  if (element === '.') step.reject('there is no such kind of array');
  allocate(step, `[${element}`, 1);
}

export function newObjectArray(step: Step): void {
  allocate(step, `[${descriptorOf(step.context.bytecode.pool.className(step.operand))}`, 1);
}

export function newArrays(step: Step): void {
  const [index = 0, dimensions = 0] = step.instruction.operands;
  const name = step.context.bytecode.pool.className(index);
  if (dimensions < 1 || !name.startsWith('['.repeat(dimensions)))
    step.reject('the dimensions are wrong');
  allocate(step, name, dimensions);
}
