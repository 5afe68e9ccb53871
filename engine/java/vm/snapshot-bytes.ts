// A snapshot as a file: MessagePack. Numbers in arrays are little-endian.
import { decode, encode, ExtensionCodec } from '@msgpack/msgpack';
import * as z from 'zod/mini';
import { isBlob, type Blob, type VmSnapshot } from './snapshot-format';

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

export function snapshotToBytes(snapshot: VmSnapshot): Uint8Array {
  const fields = { ...snapshot, texts: JSON.stringify(snapshot.texts), bytes: undefined };
  return encode(fields, { extensionCodec, ignoreUndefined: true });
}

export function snapshotFromBytes(file: Uint8Array): VmSnapshot {
  const snapshot = fileSchema.safeParse(decode(file, { extensionCodec })).data;
  if (!snapshot) throw new Error('The snapshot is damaged.');
  return { ...snapshot, bytes: file.length };
}
