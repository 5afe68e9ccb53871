import type { Bytes } from '../../cldc/io/ranges';
import { fail } from '../../vm/errors';
import { libraryClass, routine, slot, type Vm } from '../../vm/library';
import type { JavaObject, JavaString } from '../../vm/model';
import { stringArray } from '../string-array';
import { copyOf, recordOf, RecordStore, storeOf } from './handle';
import { enumerate } from './record-enumeration';
import { changeRecord, createStore, deleteStore, roomLeft, storesOf } from './stores';

const MAX_NAME_LENGTH = 32;
/** No other suite can run beside this one, so a mode is checked and changes nothing. */
const MODE = { private: 0, any: 1 };
const FUEL_PER_WATCHER = 10;

const HANDLES = slot('rms.handles', () => new Map<string, RecordStore>());

const notFound = (name: string) => fail('RecordStoreNotFoundException', name);

function requireMode(mode: number): void {
  if (!Object.values(MODE).includes(mode)) fail('IllegalArgumentException', 'No such mode');
}

function requireName({ text }: JavaString): void {
  if (text.length === 0 || text.length > MAX_NAME_LENGTH)
    fail('IllegalArgumentException', `A store's name has 1 to ${MAX_NAME_LENGTH} characters`);
}

function open(vm: Vm, name: JavaString, mayCreate: boolean): RecordStore {
  requireName(name);
  const { text } = name;
  const store = storesOf(vm).get(text) ?? (mayCreate ? createStore(vm, text) : notFound(text));
  const handles = vm.state(HANDLES);
  const handle = handles.get(text) ?? Object.assign(vm.create(RecordStore), { store, name });
  handles.set(text, handle);
  handle.openings++;
  return handle;
}

function close(vm: Vm, self: RecordStore): void {
  const { name } = storeOf(self);
  if (--self.openings > 0) return;
  vm.state(HANDLES).delete(name);
  self.store = null;
  self.listeners.clear();
  self.watchers.clear();
}

function partOf(array: Bytes | null, offset: number, length: number): Int8Array {
  if (length === 0) return new Int8Array();
  const { data } = array ?? fail('NullPointerException');
  if (offset < 0 || length < 0 || offset + length > data.length)
    fail('ArrayIndexOutOfBoundsException');
  return data.subarray(offset, offset + length);
}

interface Notice {
  handle: RecordStore;
  id: number;
  kind: 'Added' | 'Changed' | 'Deleted';
  listeners: JavaObject[];
  told: number;
}

const tell = routine('RecordStore.tell', (vm, notice: Notice): number => {
  const { handle, id, kind, listeners } = notice;
  for (let listener; (listener = listeners[notice.told]); notice.told++)
    vm.call(listener, `void record${kind}(RecordStore, int)`, handle, id);
  return id;
});

function change(vm: Vm, handle: RecordStore, kind: Notice['kind'], id: number, data?: Int8Array) {
  const old = kind === 'Added' ? null : recordOf(handle, id);
  changeRecord(vm, storeOf(handle), id, data);
  vm.spend(FUEL_PER_WATCHER * handle.watchers.size);
  for (const changes of handle.watchers) if (!changes.has(id)) changes.set(id, old);
  return tell(vm, { handle, id, kind, listeners: [...handle.listeners], told: 0 });
}

export const RECORD_STORE = libraryClass('javax.microedition.rms.RecordStore', {
  kind: 'final',
  state: RecordStore,
  statics: { 'int AUTHMODE_PRIVATE': MODE.private, 'int AUTHMODE_ANY': MODE.any },
  methods: {
    'static RecordStore openRecordStore(StringRef, boolean)': open,
    'static RecordStore openRecordStore(StringRef, boolean, int, boolean)'(
      vm,
      name,
      mayCreate,
      mode,
    ) {
      if (mayCreate && !storesOf(vm).has(name.text)) requireMode(mode);
      return open(vm, name, mayCreate);
    },
    'static RecordStore openRecordStore(StringRef, String, String)'(vm, name, vendor, suite) {
      requireName(name);
      const isOwn =
        vendor === vm.host.appProperty('MIDlet-Vendor') &&
        suite === vm.host.appProperty('MIDlet-Name');
      return isOwn ? open(vm, name, false) : notFound(name.text);
    },
    'static void deleteRecordStore(String)'(vm, name) {
      if (vm.state(HANDLES).has(name)) fail('RecordStoreException', 'The store is open');
      deleteStore(vm, storesOf(vm).get(name) ?? notFound(name));
    },
    'static String[] listRecordStores()'(vm) {
      const names = [...storesOf(vm).keys()];
      return names.length > 0 ? stringArray(vm, names) : null;
    },
    'void closeRecordStore()': close,
    'void setMode(int, boolean)'(_, self, mode) {
      storeOf(self);
      requireMode(mode);
    },
    'String getName()'(_, self) {
      storeOf(self);
      return self.name;
    },
    'int getVersion()': (_, self) => storeOf(self).version,
    'int getNumRecords()': (_, self) => storeOf(self).records.size,
    'int getSize()': (_, self) => storeOf(self).size,
    'int getSizeAvailable()'(vm, self) {
      storeOf(self);
      return roomLeft(vm);
    },
    'long getLastModified()': (_, self) => BigInt(storeOf(self).modifiedMs),
    'int getNextRecordID()': (_, self) => storeOf(self).nextId,
    'void addRecordListener(RecordListener?)'(_, self, listener) {
      if (listener) self.listeners.add(listener);
    },
    'void removeRecordListener(RecordListener?)'(_, self, listener) {
      if (listener) self.listeners.delete(listener);
    },
    'int addRecord(byte[]?, int, int)': (vm, self, data, offset, length) =>
      change(vm, self, 'Added', storeOf(self).nextId, partOf(data, offset, length)),
    'void setRecord(int, byte[]?, int, int)': (vm, self, id, data, offset, length) =>
      void change(vm, self, 'Changed', id, partOf(data, offset, length)),
    'void deleteRecord(int)': (vm, self, id) => void change(vm, self, 'Deleted', id),
    'int getRecordSize(int)': (_, self, id) => recordOf(self, id).bytes.length,
    'byte[] getRecord(int)': (vm, self, id) => copyOf(vm, recordOf(self, id)),
    'int getRecord(int, byte[]?, int)'(vm, self, id, buffer, offset) {
      const { bytes } = recordOf(self, id);
      partOf(buffer, offset, bytes.length).set(bytes);
      vm.spend(bytes.length);
      return bytes.length;
    },
    'RecordEnumeration enumerateRecords(RecordFilter?, RecordComparator?, boolean)': enumerate,
  },
});
