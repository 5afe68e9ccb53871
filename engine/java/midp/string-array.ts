import type { Vm } from '../vm/library';
import type { ArrayOf } from '../vm/signature';

export function stringArray(vm: Vm, texts: readonly string[]): ArrayOf<'String'> {
  const array = vm.newArray('String', texts.length);
  for (const [at, text] of texts.entries()) array.data[at] = vm.string(text);
  return array;
}
