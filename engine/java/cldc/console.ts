import type { Vm } from '../vm/library';

const FUEL_PER_PRINTING = 200;
const FUEL_PER_CHARACTER = 20;

/** It takes virtual time, so that a program cannot print without end within a tick. */
export function printToHost(vm: Vm, text: string): void {
  vm.spend(FUEL_PER_PRINTING + FUEL_PER_CHARACTER * text.length);
  if (text !== '') vm.host.print(text);
}
