import type { Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { copyUnits, textOfUnits } from '../code-units';

export const SPARE_CAPACITY = 16;
/** A string built in pieces takes far more memory than its characters would. */
const LONGEST_AS_TEXT = 512;

/**
 * A `StringBuffer`. Most only join a few pieces, which strings do fastest. One that grows long, or is
 * used by index, moves into an array. Callers check the indices.
 */
export class TextBuffer extends JavaObject {
  length = 0;
  capacity = SPARE_CAPACITY;
  /** The contents, while `units` is null. */
  text = '';
  units: Uint16Array | null = null;

  ensureCapacity(vm: Vm, least: number): void {
    if (least > this.capacity) this.setCapacity(vm, Math.max(least, 2 * this.capacity + 2));
  }

  setCapacity(vm: Vm, capacity: number): void {
    vm.allocate(2 * capacity);
    this.capacity = capacity;
    if (!this.units) return;
    const units = new Uint16Array(capacity);
    units.set(this.units.subarray(0, capacity));
    this.units = units;
  }

  asUnits(vm: Vm): Uint16Array {
    if (this.units) return this.units;
    vm.allocate(2 * this.capacity);
    this.units = new Uint16Array(this.capacity);
    copyUnits(this.text, this.units, 0);
    this.text = '';
    return this.units;
  }

  slice(vm: Vm, start = 0, end = this.length): string {
    vm.spend(end - start);
    return this.units ? textOfUnits(this.units.subarray(start, end)) : this.text.slice(start, end);
  }

  append(vm: Vm, text: string): this {
    const length = this.length + text.length;
    this.ensureCapacity(vm, length);
    vm.spend(text.length);
    if (!this.units && length <= LONGEST_AS_TEXT) this.text += text;
    else copyUnits(text, this.asUnits(vm), this.length);
    this.length = length;
    return this;
  }

  replace(vm: Vm, start: number, end: number, text: string): this {
    const length = this.length - (end - start) + text.length;
    this.ensureCapacity(vm, length);
    vm.spend(length - start);
    const units = this.asUnits(vm);
    units.copyWithin(start + text.length, end, this.length);
    copyUnits(text, units, start);
    this.length = length;
    return this;
  }

  setLength(vm: Vm, length: number): void {
    this.ensureCapacity(vm, length);
    vm.spend(length - this.length);
    if (length > this.length) this.asUnits(vm).fill(0, this.length, length);
    else this.text = this.text.slice(0, length);
    this.length = length;
  }
}

declare module '../../vm/signature' {
  interface JavaTypes {
    StringBuffer: TextBuffer;
  }
}
