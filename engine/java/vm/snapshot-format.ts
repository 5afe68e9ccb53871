// A VM's whole state as flat data, in Java's terms: classes, fields and methods go by their names.
import type { Field, PrimitiveData } from './model';

export const SNAPSHOT_VERSION = 1;

export type Blob = PrimitiveData | Uint8Array | Uint32Array;

/** What a value is. Its number is itself, or a place in one of the snapshot's tables. */
export const TAG = {
  undefined: 0,
  null: 1,
  boolean: 2,
  number: 3,
  bigint: 4,
  text: 5,
  thing: 6,
  blob: 7,
  shared: 8,
  interned: 9,
  classObject: 10,
  class: 11,
  /** Its text is a JSON list of its class's name and its key. */
  method: 12,
} as const;

/** What some things have in common. Their values follow one another, in the order of the things. */
export type Form =
  | { kind: 'object'; className: string; keys: string[] }
  | { kind: 'record'; keys: string[] }
  | { kind: 'list' | 'map' | 'set'; keys: [] };

export interface VmSnapshot {
  version: number;
  forms: Form[];
  /** For each thing, its form and how many values it has. The first is the root. */
  things: Uint32Array;
  tags: Uint8Array;
  numbers: Float64Array;
  texts: string[];
  /** Never changed, so that snapshots can share them. */
  blobs: Blob[];
  /** Frozen records, such as a picture's source, which are referred to and not copied. */
  shared: object[];
  /** What it holds that the snapshot before it did not. */
  bytes: number;
}

export const nameOfField = ({ owner, key }: Field) => `${owner.name}.${key}`;

export function isBlob(value: unknown): value is Blob {
  return ArrayBuffer.isView(value) && !(value instanceof DataView);
}
