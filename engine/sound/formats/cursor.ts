const MAX_NUMBER_BYTES = 4;

/** Reads bytes in turn. Past the end they are all zero. */
export class ByteCursor {
  at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isAtEnd(): boolean {
    return this.at >= this.bytes.length;
  }

  peek(): number {
    return this.bytes[this.at] ?? 0;
  }

  byte(): number {
    return this.bytes[this.at++] ?? 0;
  }

  /** MIDI's: seven bits in each byte, for as long as the eighth is set. */
  number(): number {
    let value = 0;
    for (let count = 0; count < MAX_NUMBER_BYTES; count++) {
      const part = this.byte();
      value = (value << 7) | (part & 0x7f);
      if (part < 0x80) break;
    }
    return value;
  }

  take(length: number): Uint8Array {
    return this.bytes.subarray(this.at, (this.at += length));
  }
}

/** Reads bits in turn, the highest of each byte first. Past the end they are all zero. */
export class BitCursor {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get bitsLeft(): number {
    return 8 * this.bytes.length - this.at;
  }

  bits(count: number): number {
    let value = 0;
    for (const end = this.at + count; this.at < end; this.at++)
      value = 2 * value + (((this.bytes[this.at >> 3] ?? 0) >> (7 - (this.at & 7))) & 1);
    return value;
  }
}
