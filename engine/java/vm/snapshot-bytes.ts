// A snapshot as a file: a checksum, and then MessagePack, deflated. Numbers in arrays are little-endian.
import { decode, encode, ExtensionCodec } from '@msgpack/msgpack';
import { deflateSync, inflateSync } from 'fflate';
import * as z from 'zod/mini';
import { isBlob, type Blob, type VmSnapshot } from './snapshot-format';

const SUM_BYTES = 4;
const QUICKEST = { level: 1 } as const;

/** By extension type. MessagePack has its own for `Uint8Array`. */
const ARRAYS = [
  Int8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  BigInt64Array,
  Float32Array,
  Float64Array,
];

const extensionCodec = new ExtensionCodec();
ARRAYS.forEach((Kind, type) =>
  extensionCodec.register({
    type,
    encode: (value) =>
      value instanceof Kind
        ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
        : null,
    decode: (bytes) => new Kind(Uint8Array.from(bytes).buffer),
  }),
);

const keys = z.array(z.string());
const fileSchema = z.object({
  version: z.int(),
  forms: z.array(
    z.union([
      z.object({ kind: z.literal('object'), className: z.string(), keys }),
      z.object({ kind: z.literal('record'), keys }),
      z.object({ kind: z.enum(['list', 'map', 'set']), keys: z.tuple([]) }),
    ]),
  ),
  things: z.instanceof(Uint32Array),
  tags: z.instanceof(Uint8Array),
  numbers: z.instanceof(Float64Array),
  /** As JSON, which unlike UTF-8 keeps half of a surrogate pair. */
  texts: z.pipe(
    z.pipe(
      z.string(),
      z.transform((json): unknown => JSON.parse(json)),
    ),
    z.array(z.string()),
  ),
  blobs: z.array(z.custom<Blob>(isBlob)),
  shared: z.array(z.record(z.string(), z.unknown())),
});

/** FNV-1a. */
export function checksumOf(bytes: Uint8Array): number {
  let sum = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) sum = Math.imul(sum ^ (bytes[at] ?? 0), 0x01000193);
  return sum >>> 0;
}

export function snapshotToBytes({ bytes: _, texts, ...rest }: VmSnapshot): Uint8Array {
  const packed = deflateSync(
    encode({ ...rest, texts: JSON.stringify(texts) }, { extensionCodec }),
    QUICKEST,
  );
  const file = new Uint8Array(SUM_BYTES + packed.length);
  new DataView(file.buffer).setUint32(0, checksumOf(packed));
  file.set(packed, SUM_BYTES);
  return file;
}

export function snapshotFromBytes(file: Uint8Array): VmSnapshot {
  const packed = file.subarray(SUM_BYTES);
  const isWhole =
    packed.length > 0 &&
    new DataView(file.buffer, file.byteOffset).getUint32(0) === checksumOf(packed);
  const plain = isWhole ? inflateSync(packed) : null;
  const snapshot = plain && fileSchema.safeParse(decode(plain, { extensionCodec })).data;
  if (!snapshot) throw new Error('The snapshot is damaged.');
  return { ...snapshot, bytes: plain.length };
}
