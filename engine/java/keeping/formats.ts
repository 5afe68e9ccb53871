// A game's moments and record stores as bytes. The library adds the version and the checksum.
import { decode, encode } from '@msgpack/msgpack';
import * as z from 'zod/mini';
import type { RecordStores } from '../midp/rms/stores';
import { midletOptionsSchema, type MidletOptions } from '../options';
import { snapshotFromBytes, snapshotToBytes } from '../vm/snapshot-bytes';
import type { VmSnapshot } from '../vm/snapshot-format';

/** All that it takes, with the JAR, to go on from where a game was. */
export interface Moment {
  options: MidletOptions;
  snapshot: VmSnapshot;
  /** It came from a slot, and so its record stores are not meant to be the stored ones. */
  hasOwnStores: boolean;
}

/** A copy, since MessagePack gives views that would keep the whole file in memory. */
const bytesSchema = z.pipe(
  z.instanceof(Uint8Array),
  z.transform((view) => new Uint8Array(view)),
);

const momentSchema = z.object({
  options: midletOptionsSchema,
  snapshot: z.instanceof(Uint8Array),
  hasOwnStores: z.boolean(),
});

const storesSchema = z.array(
  z.object({
    /** As JSON, which unlike UTF-8 keeps half of a surrogate pair. */
    name: z.pipe(
      z.pipe(
        z.string(),
        z.transform((json): unknown => JSON.parse(json)),
      ),
      z.string(),
    ),
    version: z.int(),
    modifiedMs: z.number(),
    nextId: z.int(),
    records: z.array(z.object({ id: z.int(), bytes: bytesSchema })),
  }),
);

export function momentToBytes(moment: Moment): Uint8Array {
  return encode({ ...moment, snapshot: snapshotToBytes(moment.snapshot) });
}

export function momentFromBytes(bytes: Uint8Array): Moment {
  const moment = momentSchema.parse(decode(bytes));
  return { ...moment, snapshot: snapshotFromBytes(moment.snapshot) };
}

export function storesToBytes(stores: RecordStores): Uint8Array {
  return encode(stores.map((store) => ({ ...store, name: JSON.stringify(store.name) })));
}

export function storesFromBytes(bytes: Uint8Array): RecordStores {
  return storesSchema.parse(decode(bytes));
}
