// The suite's record stores, as data that outlasts a VM.
import { currentTimeMs } from '../../cldc/host';
import { fail } from '../../vm/errors';
import { slot, type Vm } from '../../vm/library';

/** For all of a suite's stores together. */
const CAPACITY_BYTES = 8 * 1024 * 1024;
/** Counted for each, so that empty ones fill the room too. */
const OVERHEAD_BYTES = { store: 256, record: 64 };

/** Frozen, so that snapshots share it. A change makes a new one. */
export interface StoredRecord {
  readonly id: number;
  readonly bytes: Uint8Array;
}

interface Heading {
  name: string;
  version: number;
  modifiedMs: number;
  nextId: number;
}

export interface Store extends Heading {
  /** By id, the lowest first. */
  records: Map<number, StoredRecord>;
  size: number;
}

export type RecordStores = readonly (Heading & { records: readonly StoredRecord[] })[];

const STORES = slot('rms.stores', () => ({ byName: new Map<string, Store>(), size: 0 }));

const sizeOf = (bytes: { length: number } | undefined) =>
  bytes ? OVERHEAD_BYTES.record + bytes.length : 0;

export const storesOf = (vm: Vm): ReadonlyMap<string, Store> => vm.state(STORES).byName;

export const roomLeft = (vm: Vm): number => Math.max(0, CAPACITY_BYTES - vm.state(STORES).size);

function takeRoom(vm: Vm, bytes: number): void {
  if (bytes > roomLeft(vm)) fail('RecordStoreFullException');
  vm.state(STORES).size += bytes;
}

export function createStore(vm: Vm, name: string): Store {
  const size = OVERHEAD_BYTES.store;
  vm.allocate(size);
  takeRoom(vm, size);
  const heading = { name, version: 0, modifiedMs: currentTimeMs(vm), nextId: 1 };
  const store: Store = { ...heading, records: new Map(), size };
  vm.state(STORES).byName.set(name, store);
  return store;
}

export function deleteStore(vm: Vm, store: Store): void {
  takeRoom(vm, -store.size);
  vm.state(STORES).byName.delete(store.name);
}

/** Adds or replaces a record with a copy of the data. With none, deletes it. */
export function changeRecord(
  vm: Vm,
  store: Store,
  id: number,
  data?: Int8Array | Uint8Array,
): void {
  const growth = sizeOf(data) - sizeOf(store.records.get(id)?.bytes);
  vm.allocate(sizeOf(data));
  takeRoom(vm, growth);
  if (data) store.records.set(id, Object.freeze({ id, bytes: new Uint8Array(data) }));
  else store.records.delete(id);
  store.size += growth;
  store.nextId = Math.max(store.nextId, id + 1);
  store.version++;
  store.modifiedMs = currentTimeMs(vm);
}

/** The VM's later changes do not reach it. Its bytes must not be changed. */
export function recordStoresOf(vm: Vm): RecordStores {
  return Array.from(storesOf(vm).values(), ({ name, version, modifiedMs, nextId, records }) => ({
    name,
    version,
    modifiedMs,
    nextId,
    records: [...records.values()],
  }));
}

/** A store that the MIDlet has open stays open, with the given contents. One that is not given is gone. */
export function loadRecordStores(vm: Vm, stores: RecordStores): void {
  const state = vm.state(STORES);
  const loaded = stores.map((store): Store =>
    Object.assign(state.byName.get(store.name) ?? {}, store, {
      records: new Map(store.records.map(({ id, bytes }) => [id, Object.freeze({ id, bytes })])),
      size: store.records.reduce((sum, { bytes }) => sum + sizeOf(bytes), OVERHEAD_BYTES.store),
    }),
  );
  state.byName = new Map(loaded.map((store) => [store.name, store]));
  state.size = loaded.reduce((sum, { size }) => sum + size, 0);
}

/** Differs after any change, and is quick however much the stores hold. */
export function stampOf(stores: Iterable<Heading>): string {
  return JSON.stringify(
    Array.from(stores, ({ name, version, modifiedMs }) => [name, version, modifiedMs]),
  );
}
