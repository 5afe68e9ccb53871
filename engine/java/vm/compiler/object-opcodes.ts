// The instructions that name a class, a field or a method.
import { ACCESS } from '../class-file';
import type { MemberName } from '../constant-pool';
import { descriptorOf, parseMethodType, requireFieldType } from '../descriptor';
import { fail } from '../errors';
import { needsInitialising } from '../loader';
import { ClassObject, type Field, type JavaClass, type Method } from '../model';
import { OBJECT_BYTES, SLOT_BYTES } from '../reach';
import { outside, type Step } from './step';
import {
  ANY_OBJECT,
  isUnconstructed,
  pcOf,
  unconstructed,
  UNCONSTRUCTED_THIS,
  UNUSABLE,
} from './types';

const nameOf = ({ className, name }: MemberName) => `${className}.${name}`;

function linkClass(step: Step): JavaClass | undefined {
  const { loader, bytecode } = step.context;
  const name = bytecode.pool.className(step.operand);
  return step.link(() => loader.load(name));
}

/** The check stays in the code, because a rewind can take a class back to before its initialising. */
function requireInitialised(step: Step, type: JavaClass): void {
  if (!needsInitialising(type) || step.context.method.owner.lineage.includes(type)) return;
  const name = step.refer(type);
  step.stopIf(`!${name}.isReady&&runtime.beginInitialising(${name})`);
}

function requireKind(member: MemberName, isStatic: boolean, wantsStatic: boolean): void {
  if (isStatic !== wantsStatic) fail('IncompatibleClassChangeError', nameOf(member));
}

/** An inner class sets its own fields before it calls its superclass's constructor. */
function popHolder(step: Step, { className }: MemberName, { owner }: Field): string {
  if (step.peek() === UNCONSTRUCTED_THIS && owner === step.context.method.owner)
    return step.popChecked();
  return step.nonNull(step.pop(descriptorOf(className)));
}

export const accessField = (isStatic: boolean, isWrite: boolean) => (step: Step) => {
  const { loader, bytecode } = step.context;
  const member = bytecode.pool.member(step.operand, 'field');
  const descriptor = requireFieldType(member.descriptor);
  const field = step.link(() => {
    const found =
      loader.load(member.className).findField(`${member.name}:${descriptor}`) ??
      fail('NoSuchFieldError', nameOf(member));
    requireKind(member, found.isStatic, isStatic);
    return found;
  });
  if (!field) return;
  if (isStatic) requireInitialised(step, field.owner);
  const value = isWrite ? step.pop(descriptor) : undefined;
  const holder = isStatic ? step.refer(field.owner.statics) : popHolder(step, member, field);
  if (value) step.emit(`${holder}.${field.property}=${value}`);
  else step.push(descriptor, `${holder}.${field.property}`);
};

type CallKind = 'virtual' | 'special' | 'static' | 'interface';

function findMethod(step: Step, member: MemberName, kind: CallKind): Method {
  const { owner } = step.context.method;
  const named = step.context.loader.load(member.className);
  const key = member.name + member.descriptor;
  const isSuperCall = kind === 'special' && named !== owner && owner.lineage.includes(named);
  const from = (isSuperCall && owner.superclass) || named;
  const found = member.name === '<init>' ? named.methods.get(key) : from.findMethod(key);
  if (!found) return fail('NoSuchMethodError', nameOf(member) + member.descriptor);
  requireKind(member, (found.access & ACCESS.static) !== 0, kind === 'static');
  return found;
}

/** The classes whose constructors may be called on an object that has had none. */
function constructorsFor(step: Step, type: string): (string | undefined)[] {
  const { method, bytecode } = step.context;
  if (type === UNCONSTRUCTED_THIS) return [method.owner.name, method.owner.superclass?.name];
  const [high = 0, low = 0] = bytecode.bytes.subarray(pcOf(type) + 1);
  return [bytecode.pool.className((high << 8) | low)];
}

/** Every copy of a new object becomes usable once its constructor is called. */
function popConstructed(step: Step, { className }: MemberName): string {
  const type = step.peek();
  if (!isUnconstructed(type)) step.reject('an object is constructed twice');
  const allowed = constructorsFor(step, type);
  if (!allowed.includes(className)) step.reject('the constructor is of another class');
  const receiver = step.popChecked();
  replaceType(step, type, descriptorOf(allowed[0] ?? className));
  return receiver;
}

function replaceType(step: Step, old: string, type: string): void {
  const { shape } = step;
  step.changesLocals = shape.locals.includes(old);
  shape.locals = shape.locals.map((other) => (other === old ? type : other));
  shape.stack = shape.stack.map((other) => (other === old ? type : other));
}

function calleeOf(step: Step, method: Method, kind: CallKind, receiver: string): string {
  step.nonNull(receiver);
  const isOfInterface = (method.owner.access & ACCESS.interface) !== 0;
  if (kind === 'special' || method.access & ACCESS.private) return `${step.refer(method)}.code`;
  const callee = `${receiver}.${step.context.instances.selectorOf(method.key)}`;
  return isOfInterface ? `(${callee}??throwUnimplemented)` : callee;
}

export const invoke = (kind: CallKind) => (step: Step) => {
  const member = step.context.bytecode.pool.member(step.operand, 'method');
  const { parameters, result } = parseMethodType(member.descriptor);
  const isConstructor = member.name === '<init>' && kind === 'special';
  if (member.name.startsWith('<') && !isConstructor)
    step.reject(`${member.name} cannot be called so`);
  const method = step.link(() => findMethod(step, member, kind));
  if (!method) return;
  if (kind === 'static') requireInitialised(step, method.owner);
  const values = step.popAll(parameters);
  if (kind === 'static')
    return step.call(`${step.refer(method)}.code(${['depth', ...values].join()})`, result);

  const isDirect = kind === 'special' || (method.access & ACCESS.private) !== 0;
  const wanted = descriptorOf(isDirect ? method.owner.name : member.className);
  const receiver = isConstructor ? popConstructed(step, member) : step.pop(wanted);
  step.call(
    `${calleeOf(step, method, kind, receiver)}(${['depth', receiver, ...values].join()})`,
    result,
  );
};

export function newObject(step: Step): void {
  const type = linkClass(step);
  const Instance =
    type &&
    step.link(() => {
      const isMadeByVm = type.State === ClassObject;
      if (type.access & ACCESS.abstract || isMadeByVm) fail('InstantiationError', type.javaName);
      return step.context.instances.constructorOf(type);
    });
  if (!type || !Instance) return;
  requireInitialised(step, type);
  const made = unconstructed(step.instruction.pc);
  if (step.shape.stack.includes(made)) step.reject('an object is left unconstructed');
  replaceType(step, made, UNUSABLE);
  step.emit(outside(`heap.count(${OBJECT_BYTES + SLOT_BYTES * type.instanceFields.length})`));
  step.pushType(made, `new ${step.refer(Instance)}()`);
}

/** A null passes or fails without the class, so a missing one hurts only a real object. */
function typeTest(
  step: Step,
  translate: (object: string, type: string | null, name: string) => void,
): void {
  const { loader, bytecode } = step.context;
  const name = bytecode.pool.className(step.operand);
  const type = loader.tryLoad(name);
  translate(step.pop(ANY_OBJECT), 'supertypes' in type ? step.refer(type) : null, name);
}

export function checkCast(step: Step): void {
  typeTest(step, (object, type, name) => {
    const failing = `fail(f,${step.refer('NoClassDefFoundError')},${step.refer(name)})`;
    step.emit(type ? `checkCast(f,${object},${type})` : `if(${object}!==null)${failing}`);
    step.push(descriptorOf(name), object);
  });
}

export function instanceOf(step: Step): void {
  typeTest(step, (object, type) =>
    step.push('I', type ? `${object}!==null&&${object}.type.isSubtypeOf(${type})?1:0` : '0'),
  );
}

export function throwObject(step: Step): void {
  step.end(`cpu.fuel=f;throw ${step.nonNull(step.pop('Ljava/lang/Throwable;'))}`);
}

export function enterMonitor(step: Step): void {
  step.stopIf(`!runtime.enterMonitor(${step.nonNull(step.pop(ANY_OBJECT))})`);
}

export function exitMonitor(step: Step): void {
  step.emit(outside(`runtime.monitors.exit(${step.nonNull(step.pop(ANY_OBJECT))})`));
}
