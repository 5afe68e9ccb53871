// Keeps an enumeration's list filtered and sorted. Each record is put in its place by a binary
// search, which can stop at any comparison and serves for the first sort and later changes alike.
import type { Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { copyOf, type Changes, type RecordStore } from './handle';
import type { StoredRecord } from './stores';

export const BEFORE_FIRST_USE = -1;
const FUEL_PER_PLACING = 100;
const RECORDS_MOVED_PER_FUEL = 8;

export class RecordEnumeration extends JavaObject {
  /** Null once it is destroyed. */
  handle: RecordStore | null = null;
  filter: JavaObject | null = null;
  comparator: JavaObject | null = null;
  isKeptUpdated = false;
  listed: StoredRecord[] = [];
  /** The place of the record that was returned last. */
  cursor = BEFORE_FIRST_USE;
  changes: Changes = new Map();
}

interface Placing {
  /** Null if it has been deleted. */
  record: StoredRecord | null;
  replaces: StoredRecord | null;
  hasMatched: boolean;
  /** Its place is between these. */
  low: number;
  high: number;
}

/** The state of a routine that calls `catchUp`. */
export interface Progress {
  self: RecordEnumeration;
  placing: Placing | null;
}

/** Null if it does not belong in the list. */
function findPlace(vm: Vm, self: RecordEnumeration, placing: Placing): number | null {
  const { filter, comparator } = self;
  const { record } = placing;
  if (!record) return null;
  placing.hasMatched ||= !filter || vm.call(filter, 'boolean matches(byte[])', copyOf(vm, record));
  if (!placing.hasMatched) return null;
  while (placing.low < placing.high) {
    const middle = (placing.low + placing.high) >> 1;
    const other = self.listed[middle] ?? record;
    const order = comparator
      ? vm.call(comparator, 'int compare(byte[], byte[])', copyOf(vm, other), copyOf(vm, record))
      : 0;
    if ((order || other.id - record.id) > 0) placing.high = middle;
    else placing.low = middle + 1;
  }
  return placing.low;
}

function splice(vm: Vm, self: RecordEnumeration, at: number, added: StoredRecord | null): void {
  vm.spend((self.listed.length - at) / RECORDS_MOVED_PER_FUEL);
  if (added) self.listed.splice(at, 0, added);
  else self.listed.splice(at, 1);
  if (at <= self.cursor) self.cursor += added ? 1 : -1;
}

function place(vm: Vm, self: RecordEnumeration, placing: Placing): void {
  const at = findPlace(vm, self, placing);
  const { record, replaces } = placing;
  const oldAt = replaces ? self.listed.indexOf(replaces) : -1;
  vm.spend(FUEL_PER_PLACING + (replaces ? self.listed.length / RECORDS_MOVED_PER_FUEL : 0));
  // One that keeps its place must not pass the cursor, or a loop that changes it would meet it again.
  if (record && oldAt >= 0 && (at === oldAt || at === oldAt + 1)) {
    self.listed[oldAt] = record;
    return;
  }
  if (oldAt >= 0) splice(vm, self, oldAt, null);
  if (at !== null) splice(vm, self, oldAt >= 0 && oldAt < at ? at - 1 : at, record);
}

/** Takes in the changes. It runs a game's filter and comparator, so it is for use in a routine. */
export function catchUp(vm: Vm, progress: Progress): void {
  const { self } = progress;
  if (progress.placing) place(vm, self, progress.placing);
  for (const [id, replaces] of self.changes) {
    self.changes.delete(id);
    const record = self.handle?.store?.records.get(id) ?? null;
    progress.placing = { record, replaces, hasMatched: false, low: 0, high: self.listed.length };
    place(vm, self, progress.placing);
  }
}
