// How the library's files are written. Each holds the version of its format.
import { decode, encode } from '@msgpack/msgpack';
import { gzipSync } from 'fflate';
import * as z from 'zod/mini';
import { t } from '../language/words';
import { entrySchema, type LibraryEntry } from './entry';
import type { Slot } from './game-library';

const FORMAT = 1;
/** Above any moment that a host takes. A small gzip can stand for a thousand times its size. */
const MAX_UNPACKED_BYTES = 160 * 2 ** 20;

export interface Codec<Value> {
  write(value: Value): Promise<Uint8Array>;
  /** Rejects if the bytes are damaged. */
  read(bytes: Uint8Array): Promise<Value>;
}

/** Such a file is not damaged, and must be left as it is. */
export class NewerFormat extends Error {
  constructor() {
    super(t('It was saved by a newer Candybar.'));
  }
}

const formatSchema = z.object({ format: z.int().check(z.gte(1)) });
const bytesSchema = z.custom<Uint8Array>((value) => value instanceof Uint8Array);

function parsed<Value>(schema: z.ZodMiniType<Value>, stored: unknown): Value {
  if (formatSchema.parse(stored).format > FORMAT) throw new NewerFormat();
  return schema.parse(stored);
}

function limited(): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  return new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_UNPACKED_BYTES) throw new Error(t('file|It is too large.'));
      output.enqueue(chunk);
    },
  });
}

async function piped(bytes: Uint8Array, stream: CompressionStream): Promise<Uint8Array> {
  const source = new Blob([Uint8Array.from(bytes)]).stream();
  const result = source.pipeThrough(stream).pipeThrough(limited());
  return new Uint8Array(await new Response(result).arrayBuffer());
}

/** As a sealed codec writes it, for a page or a process that has no time left to wait. */
export function sealAtOnce(value: object): Uint8Array {
  return gzipSync(encode({ format: FORMAT, ...value }), { level: 0 });
}

/** MessagePack in gzip, whose checksum shows any damage. */
function sealed<Value extends object>(schema: z.ZodMiniType<Value>): Codec<Value> {
  return {
    write: (value) => piped(encode({ format: FORMAT, ...value }), new CompressionStream('gzip')),
    read: async (bytes) =>
      parsed(schema, decode(await piped(bytes, new DecompressionStream('gzip')))),
  };
}

export const slotSchema = z.object({
  savedAt: z.number(),
  picture: bytesSchema,
  moment: bytesSchema,
});

export const SLOT_CODEC: Codec<Slot> = sealed(slotSchema);
export const WAITING_CODEC = sealed(z.object({ moment: bytesSchema }));
export const STORES_CODEC = sealed(z.object({ stores: bytesSchema }));

export const ENTRY_CODEC: Codec<LibraryEntry> = {
  write: async (entry) =>
    new TextEncoder().encode(`${JSON.stringify({ format: FORMAT, ...entry })}\n`),
  read: async (bytes) => parsed(entrySchema, JSON.parse(new TextDecoder().decode(bytes))),
};
