// Floats and doubles as IEEE 754 bits. Every NaN has the same, whatever the processor made.
const NAN_BITS = { float: 0x7fc00000, double: 0x7ff8000000000000n };
const scratch = new DataView(new ArrayBuffer(8));

export function bitsOfFloat(value: number): number {
  scratch.setFloat32(0, value);
  return Number.isNaN(value) ? NAN_BITS.float : scratch.getInt32(0);
}

export function bitsOfDouble(value: number): bigint {
  scratch.setFloat64(0, value);
  return Number.isNaN(value) ? NAN_BITS.double : scratch.getBigInt64(0);
}

export function floatOfBits(bits: number): number {
  scratch.setInt32(0, bits);
  return scratch.getFloat32(0);
}

export function doubleOfBits(bits: bigint): number {
  scratch.setBigInt64(0, bits);
  return scratch.getFloat64(0);
}
