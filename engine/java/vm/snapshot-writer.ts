import type { Heap } from './heap';
import { isJarField } from './instances';
import { ClassObject, JavaClass, JavaObject, JavaString, Method } from './model';
import type { Copies } from './snapshot-copies';
import {
  isBlob,
  nameOfField,
  SNAPSHOT_VERSION,
  TAG,
  type Blob,
  type Form,
  type VmSnapshot,
} from './snapshot-format';

/** Roughly what a table's entry takes, besides its contents. */
const ENTRY_BYTES = 16;

/** Gives each distinct item a place, in the order in which they are met. */
class Table<Item> {
  readonly items: Item[] = [];
  private readonly places = new Map<Item, number>();

  placeOf(item: Item): number {
    const place = this.places.get(item) ?? this.items.push(item) - 1;
    if (place === this.items.length - 1) this.places.set(item, place);
    return place;
  }
}

function formOfObject(object: JavaObject, properties: string[]): Form {
  const fields = object.type.instanceFields.filter(isJarField);
  const names = new Map(fields.map((field) => [field.property, nameOfField(field)]));
  const keys = properties.map((property) => names.get(property) ?? property);
  return { kind: 'object', className: object.type.name, keys };
}

/** Writes all that can be reached from a root. Equal states give equal snapshots. */
export class SnapshotWriter {
  private readonly things = new Table<object>();
  private readonly blobs = new Table<Blob>();
  private readonly shared = new Table<object>();
  private readonly texts = new Table<string>();
  private readonly forms: Form[] = [];
  /** By a class or a kind, and then by what tells its forms apart. */
  private readonly formPlaces = new Map<JavaClass | string, Map<number | string, number>>();
  private readonly headers: number[] = [];
  private readonly tags: number[] = [];
  private readonly numbers: number[] = [];

  constructor(
    private readonly heap: Heap,
    private readonly copies: Copies,
  ) {}

  write(root: object): VmSnapshot {
    const { copies, texts } = this;
    const copiedBefore = copies.bytes;
    this.things.placeOf(root);
    for (const thing of this.things.items) this.writeThing(thing);
    const blobs = copies.copiesOf(this.blobs.items);
    for (const shared of this.shared.items) copies.noteShared(shared);
    const flat = {
      things: Uint32Array.from(this.headers),
      tags: Uint8Array.from(this.tags),
      numbers: Float64Array.from(this.numbers),
    };
    const ownBytes = [
      ...Object.values(flat).map(({ byteLength }) => byteLength),
      ...texts.items.map(({ length }) => length),
    ];
    const bytes = ownBytes.reduce(
      (sum, more) => sum + more,
      copies.bytes - copiedBefore + ENTRY_BYTES * (blobs.length + texts.items.length),
    );
    return {
      version: SNAPSHOT_VERSION,
      forms: this.forms,
      ...flat,
      texts: texts.items,
      blobs,
      shared: this.shared.items,
      bytes,
    };
  }

  private writeThing(thing: object): void {
    if (Array.isArray(thing)) return this.writeCollection('list', thing);
    if (thing instanceof Set) return this.writeCollection('set', [...thing]);
    if (thing instanceof Map)
      return this.writeCollection(
        'map',
        [...thing].flatMap((entry): unknown[] => entry),
      );
    const values: unknown[] = Object.values(thing);
    if (thing instanceof JavaObject) {
      const form = this.placeOfForm(thing.type, values.length, () =>
        formOfObject(thing, Object.keys(thing)),
      );
      return this.writeValues(form, values);
    }
    if (Object.getPrototypeOf(thing) !== Object.prototype) {
      throw new Error(`A snapshot cannot keep a ${thing.constructor.name}.`);
    }
    const keys = Object.keys(thing);
    this.writeValues(
      this.placeOfForm('record', keys.join(), () => ({ kind: 'record', keys })),
      values,
    );
  }

  private writeCollection(kind: 'list' | 'map' | 'set', values: readonly unknown[]): void {
    this.writeValues(
      this.placeOfForm(kind, 0, () => ({ kind, keys: [] })),
      values,
    );
  }

  private placeOfForm(
    family: JavaClass | string,
    variant: number | string,
    make: () => Form,
  ): number {
    const known = this.formPlaces.get(family)?.get(variant);
    if (known !== undefined) return known;
    const place = this.forms.push(make()) - 1;
    this.formPlaces.set(family, new Map(this.formPlaces.get(family)).set(variant, place));
    return place;
  }

  private writeValues(form: number, values: readonly unknown[]): void {
    this.headers.push(form, values.length);
    for (const value of values) this.writeValue(value);
  }

  private put(tag: number, number: number): void {
    this.tags.push(tag);
    this.numbers.push(number);
  }

  private writeValue(value: unknown): void {
    switch (typeof value) {
      case 'number':
        // Which of the many NaNs it is depends on the processor.
        return this.put(TAG.number, Number.isNaN(value) ? NaN : value);
      case 'object':
        return value === null ? this.put(TAG.null, 0) : this.writeReference(value);
      case 'string':
        return this.put(TAG.text, this.texts.placeOf(value));
      case 'boolean':
        return this.put(TAG.boolean, Number(value));
      case 'bigint':
        return this.put(TAG.bigint, this.texts.placeOf(String(value)));
      case 'undefined':
        return this.put(TAG.undefined, 0);
      default:
        throw new Error(`A snapshot cannot keep a ${typeof value}.`);
    }
  }

  private writeReference(value: object): void {
    const { texts } = this;
    if (value instanceof JavaString && this.heap.isStateless(value)) {
      return this.put(TAG.interned, texts.placeOf(value.text));
    }
    if (value instanceof ClassObject)
      return this.put(TAG.classObject, texts.placeOf(value.represents.name));
    if (value instanceof JavaObject) return this.put(TAG.thing, this.things.placeOf(value));
    if (isBlob(value)) return this.put(TAG.blob, this.blobs.placeOf(value));
    if (value instanceof JavaClass) return this.put(TAG.class, texts.placeOf(value.name));
    if (value instanceof Method)
      return this.put(TAG.method, texts.placeOf(JSON.stringify([value.owner.name, value.key])));
    if (Object.isFrozen(value)) return this.put(TAG.shared, this.shared.placeOf(value));
    this.put(TAG.thing, this.things.placeOf(value));
  }
}
