// A game's own files. Each is a record store of one record, and so is kept as those are.
import { partOfBytes } from '../../midp/graphics/checks';
import { changeRecord, createStore, deleteStore, roomLeft, storesOf } from '../../midp/rms/stores';
import { stringArray } from '../../midp/string-array';
import { fail } from '../../vm/errors';
import { libraryClass, slot, type Vm } from '../../vm/library';
import { doNothing } from '../declaring';

/** No store of MIDP's has so long a name. */
const PREFIX = 'A file of the Siemens API, called ';
const RECORD = 1;
const [DONE, FAILED] = [1, -1];
const MOST = { open: 64, nameLength: 256 };
const STORAGE_PATH = { inside: 1, outside: 0 };

interface OpenFile {
  name: string;
  at: number;
}

const OPEN = slot('siemens.files', () => ({ count: 0, files: new Map<number, OpenFile>() }));

const storeNameOf = (name: string) => PREFIX + name.slice(0, MOST.nameLength).toLowerCase();
const storeOf = (vm: Vm, name: string) => storesOf(vm).get(storeNameOf(name));
const bytesOf = (vm: Vm, name: string) =>
  storeOf(vm, name)?.records.get(RECORD)?.bytes ?? new Uint8Array();

const fileOf = (vm: Vm, descriptor: number) =>
  vm.state(OPEN).files.get(descriptor) ?? fail('IOException', 'The file is not open');

function replace(vm: Vm, name: string, bytes: Uint8Array): void {
  vm.spend(bytes.length);
  changeRecord(vm, storeOf(vm, name) ?? createStore(vm, storeNameOf(name)), RECORD, bytes);
}

function writeAt(vm: Vm, { name, at }: OpenFile, part: Uint8Array): number {
  const old = bytesOf(vm, name);
  const length = Math.max(old.length, at + part.length);
  if (length - old.length > roomLeft(vm)) fail('IOException', 'There is no room');
  const bytes = new Uint8Array(length);
  bytes.set(old);
  bytes.set(part, at);
  replace(vm, name, bytes);
  return part.length;
}

function remove(vm: Vm, name: string): number {
  const store = storeOf(vm, name);
  if (store) deleteStore(vm, store);
  return store ? DONE : FAILED;
}

function copy(vm: Vm, from: string, to: string): number {
  if (!storeOf(vm, from) || storeNameOf(from) === storeNameOf(to)) return FAILED;
  replace(vm, to, bytesOf(vm, from));
  return DONE;
}

export const FILE = libraryClass('com.siemens.mp.io.File', {
  statics: {
    'int INSIDE_STORAGE_PATH': STORAGE_PATH.inside,
    'int OUTSIDE_STORAGE_PATH': STORAGE_PATH.outside,
    'String STORAGE_DRIVE': 'a:',
  },
  methods: {
    'new()': doNothing,
    'int open(String)'(vm, _, name) {
      const open = vm.state(OPEN);
      if (open.files.size >= MOST.open) fail('IOException', 'Too many files are open');
      if (!storeOf(vm, name)) replace(vm, name, new Uint8Array());
      open.files.set(++open.count, { name, at: 0 });
      return open.count;
    },
    'int close(int)': (vm, _, descriptor) =>
      vm.state(OPEN).files.delete(descriptor) ? DONE : FAILED,
    'int length(int)': (vm, _, descriptor) => bytesOf(vm, fileOf(vm, descriptor).name).length,
    'int seek(int, int)': (vm, _, descriptor, at) => (fileOf(vm, descriptor).at = Math.max(0, at)),
    'int read(int, byte[], int, int)'(vm, _, descriptor, { data }, offset, length) {
      const file = fileOf(vm, descriptor);
      const part = bytesOf(vm, file.name).subarray(file.at, file.at + length);
      partOfBytes(data, offset, length).set(part);
      vm.spend(part.length);
      file.at += part.length;
      return part.length;
    },
    'int write(int, byte[], int, int)'(vm, _, descriptor, { data }, offset, length) {
      const file = fileOf(vm, descriptor);
      file.at += writeAt(vm, file, partOfBytes(data, offset, length));
      return length;
    },
    'static void truncate(int, int)'(vm, descriptor, length) {
      const { name } = fileOf(vm, descriptor);
      replace(vm, name, bytesOf(vm, name).subarray(0, Math.max(0, length)));
    },
    'static int debugWrite(String, String)': (vm, name, text) =>
      writeAt(vm, { name, at: bytesOf(vm, name).length }, new TextEncoder().encode(text)),
    'static int exists(String)': (vm, name) => (storeOf(vm, name) ? DONE : FAILED),
    'static int delete(String)': remove,
    'static int copy(String, String)': copy,
    'static int rename(String, String)': (vm, from, to) =>
      copy(vm, from, to) === DONE ? remove(vm, from) : FAILED,
    'static int spaceAvailable()': roomLeft,
    'static int checkFileName(String)': (_, name) =>
      name.includes(':') ? STORAGE_PATH.outside : STORAGE_PATH.inside,
    'static boolean isDirectory(String)': (_, name) => name === '',
    'static String buildPath(String)': (_, name) => name,
    'static String[] list(String)': (vm) =>
      stringArray(
        vm,
        [...storesOf(vm).keys()].flatMap((name) =>
          name.startsWith(PREFIX) ? name.slice(PREFIX.length) : [],
        ),
      ),
  },
});
