// Joins the library's methods to compiled code.
import { ACCESS } from './class-file';
import type { Cpu } from './cpu';
import { isReference } from './descriptor';
import { fail, STOP } from './errors';
import { generate } from './generate';
import type { Vm } from './library';
import { JavaObject, JavaString, type Code, type Method, type Native, type Value } from './model';

const throwNull = (): never => fail('NullPointerException');

/** What the library gave, as Java holds it. */
export function toJava(vm: Vm, given: unknown): Value {
  if (typeof given === 'string') return vm.string(given);
  if (typeof given === 'boolean') return given ? 1 : 0;
  const isValue =
    typeof given === 'number' || typeof given === 'bigint' || given instanceof JavaObject;
  return isValue ? given : null;
}

/** A call's result, as its signature promises it to the library. */
export function fromJava(vm: Vm, signature: string, result: unknown): unknown {
  if (signature.startsWith('boolean ')) return toJava(vm, result) !== 0;
  return signature.startsWith('String ') && result instanceof JavaString ? result.text : result;
}

function taken(name: string, spelling: string, descriptor: string): string {
  if (spelling === 'boolean') return `${name}!==0`;
  if (spelling === 'String?') return `${name}&&${name}.text`;
  if (!isReference(descriptor) || spelling.endsWith('?')) return name;
  return `(${name}??throwNull())${spelling === 'String' ? '.text' : ''}`;
}

function given(call: string, descriptor: string): string {
  if (isReference(descriptor)) return `toJava(vm,${call})`;
  if (descriptor === 'F') return `Math.fround(${call})`;
  return 'ZBCSI'.includes(descriptor) ? `${call}|0` : call;
}

export function bindNative(vm: Vm, cpu: Cpu, { type, access }: Method, native: Native): Code {
  const self = access & ACCESS.static ? [] : ['self'];
  const names = type.parameters.map((_, place) => `a${place}`);
  const values = names.map((name, place) =>
    taken(name, native.parameters[place] ?? '', type.parameters[place] ?? ''),
  );
  const call = `run(${['vm', ...self, ...values].join()})`;
  return generate(
    { vm, cpu, run: native.run, STOP, throwNull, toJava },
    `function(${['depth', ...self, ...names].join()}){
      cpu.depth=depth;
      try{return ${given(call, type.result)}}catch(thrown){if(thrown!==STOP)throw thrown;return 0}
    }`,
  );
}
