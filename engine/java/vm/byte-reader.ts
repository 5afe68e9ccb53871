import { fail } from './errors';

/** Reads a class file's big-endian numbers. Reading past the end is the file's fault. */
export class ByteReader {
  at = 0;
  private readonly view: DataView;

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  get isAtEnd(): boolean {
    return this.at >= this.bytes.length;
  }

  u1 = () => this.view.getUint8(this.pass(1));
  s1 = () => this.view.getInt8(this.pass(1));
  u2 = () => this.view.getUint16(this.pass(2));
  s2 = () => this.view.getInt16(this.pass(2));
  u4 = () => this.view.getUint32(this.pass(4));
  s4 = () => this.view.getInt32(this.pass(4));
  s8 = () => this.view.getBigInt64(this.pass(8));
  f4 = () => this.view.getFloat32(this.pass(4));
  f8 = () => this.view.getFloat64(this.pass(8));

  take(length: number): Uint8Array {
    return this.bytes.subarray(this.pass(length), this.at);
  }

  /** A count, and so many items. */
  list<Item>(readItem: () => Item): Item[] {
    return Array.from({ length: this.u2() }, readItem);
  }

  private pass(length: number): number {
    const from = this.at;
    if (from + length > this.bytes.length) fail('ClassFormatError', 'The class is cut short');
    this.at += length;
    return from;
  }
}
