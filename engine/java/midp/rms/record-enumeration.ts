import { fail } from '../../vm/errors';
import { libraryClass, routine, type Vm } from '../../vm/library';
import type { JavaObject } from '../../vm/model';
import { copyOf, recordOf, storeOf, type RecordStore } from './handle';
import { BEFORE_FIRST_USE, catchUp, RecordEnumeration, type Progress } from './ordering';

const BYTES_PER_LISTING = 16;

const handleOf = ({ handle }: RecordEnumeration) =>
  handle ?? fail('IllegalStateException', 'The enumeration has been destroyed');

/** A method that takes in the store's changes before it answers. */
function upToDate<Result>(name: string, answer: (vm: Vm, self: RecordEnumeration) => Result) {
  const run = routine(`RecordEnumeration.${name}`, (vm, progress: Progress) => {
    handleOf(progress.self);
    catchUp(vm, progress);
    return answer(vm, progress.self);
  });
  return (vm: Vm, self: RecordEnumeration) => run(vm, { self, placing: null });
}

const build = upToDate('build', (_, self) => self);

function reset(self: RecordEnumeration): void {
  handleOf(self);
  self.cursor = BEFORE_FIRST_USE;
}

function rebuild(vm: Vm, self: RecordEnumeration): RecordEnumeration {
  const ids = [...(handleOf(self).store?.records.keys() ?? [])];
  vm.allocate(BYTES_PER_LISTING * ids.length);
  reset(self);
  self.listed = [];
  self.changes.clear();
  for (const id of ids) self.changes.set(id, null);
  return build(vm, self);
}

function setKeptUpdated(self: RecordEnumeration, isKeptUpdated: boolean): void {
  const { watchers } = handleOf(self);
  self.isKeptUpdated = isKeptUpdated;
  if (isKeptUpdated) watchers.add(self.changes);
  else watchers.delete(self.changes);
}

export function enumerate(
  vm: Vm,
  handle: RecordStore,
  filter: JavaObject | null,
  comparator: JavaObject | null,
  isKeptUpdated: boolean,
): JavaObject {
  storeOf(handle);
  const self = Object.assign(vm.create(RecordEnumeration), { handle, filter, comparator });
  setKeptUpdated(self, isKeptUpdated);
  return rebuild(vm, self);
}

type Direction = (self: RecordEnumeration) => number;
const next: Direction = ({ cursor }) => cursor + 1;
const previous: Direction = ({ cursor, listed }) =>
  (cursor === BEFORE_FIRST_USE ? listed.length : cursor) - 1;

const canStep = (self: RecordEnumeration, direction: Direction) =>
  handleOf(self).store !== null && direction(self) in self.listed;

function step(self: RecordEnumeration, direction: Direction): number {
  const at = direction(self);
  const { id } = self.listed[at] ?? fail('InvalidRecordIDException', 'No more records');
  self.cursor = at;
  return id;
}

function stepAndRead(vm: Vm, self: RecordEnumeration, direction: Direction) {
  const handle = handleOf(self);
  storeOf(handle);
  return copyOf(vm, recordOf(handle, step(self, direction)));
}

export const RECORD_ENUMERATION = libraryClass('javax.microedition.rms.RecordEnumeration', {
  kind: 'interface',
  methods: {
    'int numRecords()': null,
    'boolean hasNextElement()': null,
    'boolean hasPreviousElement()': null,
    'int nextRecordId()': null,
    'int previousRecordId()': null,
    'byte[] nextRecord()': null,
    'byte[] previousRecord()': null,
    'void reset()': null,
    'void rebuild()': null,
    'void keepUpdated(boolean)': null,
    'boolean isKeptUpdated()': null,
    'void destroy()': null,
  },
});

export const STORE_ENUMERATION = libraryClass('javax.microedition.rms.StoreEnumeration', {
  kind: 'final',
  implements: ['RecordEnumeration'],
  state: RecordEnumeration,
  methods: {
    'synchronized int numRecords()': upToDate('numRecords', (_, self) => self.listed.length),
    'synchronized boolean hasNextElement()': upToDate('hasNext', (_, self) => canStep(self, next)),
    'synchronized boolean hasPreviousElement()': upToDate('hasPrevious', (_, self) =>
      canStep(self, previous),
    ),
    'synchronized int nextRecordId()': upToDate('nextId', (_, self) => step(self, next)),
    'synchronized int previousRecordId()': upToDate('previousId', (_, self) =>
      step(self, previous),
    ),
    'synchronized byte[] nextRecord()': upToDate('next', (vm, self) => stepAndRead(vm, self, next)),
    'synchronized byte[] previousRecord()': upToDate('previous', (vm, self) =>
      stepAndRead(vm, self, previous),
    ),
    'synchronized void reset()': (_, self) => reset(self),
    'synchronized void rebuild()': (vm, self) => void rebuild(vm, self),
    'synchronized void keepUpdated(boolean)'(vm, self, isWanted) {
      const wasKeptUpdated = self.isKeptUpdated;
      setKeptUpdated(self, isWanted);
      if (isWanted && !wasKeptUpdated) rebuild(vm, self);
    },
    'boolean isKeptUpdated()'(_, self) {
      handleOf(self);
      return self.isKeptUpdated;
    },
    'synchronized void destroy()'(_, self) {
      self.handle?.watchers.delete(self.changes);
      self.handle = null;
      self.listed = [];
    },
  },
});
