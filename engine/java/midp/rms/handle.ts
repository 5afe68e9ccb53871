// A store while it is open.
import { fail } from '../../vm/errors';
import type { Vm } from '../../vm/library';
import { JavaObject, type JavaArray, type JavaString } from '../../vm/model';
import type { Store, StoredRecord } from './stores';

/** The ids that an enumeration has yet to look at, each with the record that it knew by that id. */
export type Changes = Map<number, StoredRecord | null>;

export class RecordStore extends JavaObject {
  /** Null once it is closed. */
  store: Store | null = null;
  name: JavaString | null = null;
  openings = 0;
  listeners = new Set<JavaObject>();
  /** Those of the enumerations that are kept updated. */
  watchers = new Set<Changes>();
}

declare module '../../vm/signature' {
  interface JavaTypes {
    RecordStore: RecordStore;
  }
}

export const storeOf = ({ store }: RecordStore): Store =>
  store ?? fail('RecordStoreNotOpenException');

export const recordOf = (handle: RecordStore, id: number): StoredRecord =>
  storeOf(handle).records.get(id) ?? fail('InvalidRecordIDException', `No record ${id}`);

/** An empty record reads as null. */
export const copyOf = (vm: Vm, { bytes }: StoredRecord): JavaArray<Int8Array> | null =>
  bytes.length > 0 ? vm.arrayOf(new Int8Array(bytes)) : null;
