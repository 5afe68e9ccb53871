// Buckets and chains are laid out as Java's always were, since games depend on the order of enumeration.
import { fail } from '../../vm/errors';
import { libraryClass, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { OBJECT_BYTES, SLOT_BYTES } from '../../vm/reach';
import { areEqual, hashOf, textsOf, type Listing } from './elements';
import { lockingRoutine } from './locking';

const USUAL_CAPACITY = 11;
const LOAD_FACTOR = 0.75;
const ENTRY_BYTES = OBJECT_BYTES + 4 * SLOT_BYTES;

interface Entry {
  hash: number;
  key: JavaObject;
  value: JavaObject;
  next: Entry | null;
}

type Buckets = (Entry | null)[];

function makeBuckets(vm: Vm, count: number): Buckets {
  vm.allocate(count * SLOT_BYTES);
  return new Array<Entry | null>(count).fill(null);
}

class Hashtable extends JavaObject {
  buckets: Buckets = [null];
  count = 0;

  get isFull(): boolean {
    return this.count >= Math.floor(this.buckets.length * LOAD_FACTOR);
  }

  bucketOf(hash: number): number {
    return (hash & 0x7fffffff) % this.buckets.length;
  }

  link(entry: Entry): void {
    const bucket = this.bucketOf(entry.hash);
    entry.next = this.buckets[bucket] ?? null;
    this.buckets[bucket] = entry;
  }

  unlink(vm: Vm, entry: Entry): void {
    const bucket = this.bucketOf(entry.hash);
    let before: Entry | null = null;
    for (let other = this.buckets[bucket]; other !== entry; other = other.next) {
      if (!other) return;
      vm.spend(1);
      before = other;
    }
    if (before) before.next = entry.next;
    else this.buckets[bucket] = entry.next;
    this.count--;
  }

  /** In the order of enumeration. */
  entries(vm: Vm): Entry[] {
    vm.spend(this.buckets.length + this.count);
    const entries = [];
    for (let bucket = this.buckets.length - 1; bucket >= 0; bucket--) {
      for (let entry = this.buckets[bucket]; entry; entry = entry.next) entries.push(entry);
    }
    return entries;
  }

  rehash(vm: Vm): void {
    const entries = this.entries(vm);
    this.buckets = makeBuckets(vm, 2 * this.buckets.length + 1);
    for (const entry of entries) this.link(entry);
  }
}

/** It goes on through the table's changes without complaint, as phones' did. */
class HashtableEnumeration extends JavaObject {
  part: 'key' | 'value' = 'key';
  buckets: Buckets = [];
  bucketsLeft = 0;
  entry: Entry | null = null;

  upcoming(vm: Vm): Entry | null {
    while (!this.entry && this.bucketsLeft > 0) {
      vm.spend(1);
      this.entry = this.buckets[--this.bucketsLeft] ?? null;
    }
    return this.entry;
  }
}

const enumerate = (vm: Vm, { buckets }: Hashtable, part: HashtableEnumeration['part']) =>
  Object.assign(vm.create(HashtableEnumeration), { part, buckets, bucketsLeft: buckets.length });

interface Lookup {
  self: Hashtable;
  key: JavaObject;
  /** Null until the key has given it. */
  hash: number | null;
  /** The one that is being compared. */
  entry: Entry | null;
}

const lookupOf = (self: Hashtable, key: JavaObject): Lookup => ({
  self,
  key,
  hash: null,
  entry: null,
});

/** Call it from a routine that keeps the lookup. Once it has found nothing, it calls nothing more. */
function find(vm: Vm, lookup: Lookup): Entry | null {
  const { self, key } = lookup;
  if (lookup.hash === null) {
    lookup.hash = hashOf(vm, key);
    lookup.entry = self.buckets[self.bucketOf(lookup.hash)] ?? null;
  }
  for (; lookup.entry; lookup.entry = lookup.entry.next) {
    if (lookup.entry.hash !== lookup.hash) vm.spend(1);
    else if (areEqual(vm, lookup.entry.key, key)) break;
  }
  return lookup.entry;
}

const get = lockingRoutine(
  'Hashtable.get',
  (vm, lookup: Lookup) => find(vm, lookup)?.value ?? null,
);

const containsKey = lockingRoutine(
  'Hashtable.containsKey',
  (vm, lookup: Lookup) => find(vm, lookup) !== null,
);

const remove = lockingRoutine('Hashtable.remove', (vm, lookup: Lookup) => {
  const entry = find(vm, lookup);
  if (entry) lookup.self.unlink(vm, entry);
  return entry?.value ?? null;
});

const put = lockingRoutine(
  'Hashtable.put',
  (vm, state: Lookup & { value: JavaObject; mustGrow: boolean }) => {
    const { self, key, value } = state;
    const entry = find(vm, state);
    if (entry) {
      const previous = entry.value;
      entry.value = value;
      return previous;
    }
    state.mustGrow ||= self.isFull;
    if (state.mustGrow) vm.call(self, 'void rehash()');
    vm.allocate(ENTRY_BYTES);
    self.link({ hash: state.hash ?? 0, key, value, next: null });
    self.count++;
    return null;
  },
);

const contains = lockingRoutine(
  'Hashtable.contains',
  (vm, state: { self: Hashtable; value: JavaObject; left: Entry[] | null }) => {
    const left = (state.left ??= state.self.entries(vm).reverse());
    for (let entry = left.at(-1); entry; entry = left.at(-1)) {
      if (areEqual(vm, entry.value, state.value)) return true;
      left.pop();
    }
    return false;
  },
);

const describe = lockingRoutine(
  'Hashtable.toString',
  (vm, listing: Listing & { self: Hashtable }) => {
    const gather = () => listing.self.entries(vm).flatMap(({ key, value }) => [key, value]);
    const texts = textsOf(vm, listing, gather);
    const pairs = texts.flatMap((key, at) => (at % 2 === 0 ? [`${key}=${texts[at + 1]}`] : []));
    return `{${pairs.join(', ')}}`;
  },
);

function setUp(vm: Vm, self: Hashtable, capacity: number): void {
  if (capacity < 0) fail('IllegalArgumentException', `Illegal Capacity: ${capacity}`);
  self.buckets = makeBuckets(vm, Math.max(1, capacity));
}

export const HASHTABLE = libraryClass('java.util.Hashtable', {
  state: Hashtable,
  methods: {
    'new()': (vm, self) => setUp(vm, self, USUAL_CAPACITY),
    'new(int)': setUp,
    'int size()': (_, self) => self.count,
    'boolean isEmpty()': (_, self) => self.count === 0,
    'synchronized Enumeration keys()': (vm, self) => enumerate(vm, self, 'key'),
    'synchronized Enumeration elements()': (vm, self) => enumerate(vm, self, 'value'),
    'boolean contains(Object)': (vm, self, value) => contains(vm, { self, value, left: null }),
    'boolean containsKey(Object)': (vm, self, key) => containsKey(vm, lookupOf(self, key)),
    'Object get(Object)': (vm, self, key) => get(vm, lookupOf(self, key)),
    'Object put(Object, Object)': (vm, self, key, value) =>
      put(vm, { self, key, hash: null, entry: null, value, mustGrow: false }),
    'Object remove(Object)': (vm, self, key) => remove(vm, lookupOf(self, key)),
    'protected void rehash()': (vm, self) => self.rehash(vm),
    'synchronized void clear()'(vm, self) {
      vm.spend(self.buckets.length);
      self.buckets.fill(null);
      self.count = 0;
    },
    'String toString()': (vm, self) => describe(vm, { self, items: null, texts: [] }),
  },
});

export const HASHTABLE_ENUMERATION = libraryClass('candybar.util.HashtableEnumeration', {
  kind: 'final',
  implements: ['Enumeration'],
  state: HashtableEnumeration,
  methods: {
    'boolean hasMoreElements()': (vm, self) => self.upcoming(vm) !== null,
    'Object nextElement()'(vm, self) {
      const entry = self.upcoming(vm) ?? fail('NoSuchElementException');
      self.entry = entry.next;
      return entry[self.part];
    },
  },
});
