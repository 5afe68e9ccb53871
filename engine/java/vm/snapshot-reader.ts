import * as z from 'zod/mini';
import type { Linkage } from './compiler/step';
import { JavaArray } from './model';
import type { Copies } from './snapshot-copies';
import {
  nameOfField,
  SNAPSHOT_VERSION,
  TAG,
  type Blob,
  type Form,
  type VmSnapshot,
} from './snapshot-format';

const methodNameSchema = z.tuple([z.string(), z.string()]);

function damaged(): never {
  throw new Error('The snapshot does not fit this game.');
}

/** How to make the things of one form, and to fill them. */
interface Maker {
  make(size: number): object;
  fill(thing: object, size: number): void;
}

/** Makes a snapshot's things anew. All are made before any is filled, since they refer to each other. */
export class SnapshotReader {
  private readonly things: object[] = [];
  private readonly blobs: Blob[];
  private at = 0;

  constructor(
    private readonly linkage: Linkage,
    copies: Copies,
    private readonly snapshot: VmSnapshot,
  ) {
    if (snapshot.version !== SNAPSHOT_VERSION)
      throw new Error('The snapshot is from a newer Candybar.');
    this.blobs = snapshot.blobs.map((copy) => copies.liveOf(copy));
  }

  /** Returns the root. */
  read(): object {
    const { things: headers, forms } = this.snapshot;
    const makers = forms.map((form) => this.makerOf(form));
    const makerAt = (place: number) => makers[headers[2 * place] ?? -1] ?? damaged();
    const sizeAt = (place: number) => headers[2 * place + 1] ?? 0;
    for (let place = 0; 2 * place < headers.length; place++) {
      this.things.push(makerAt(place).make(sizeAt(place)));
    }
    this.things.forEach((thing, place) => makerAt(place).fill(thing, sizeAt(place)));
    return this.things[0] ?? damaged();
  }

  private makerOf(form: Form): Maker {
    switch (form.kind) {
      case 'object':
        return this.objectMaker(form.className, form.keys);
      case 'record':
        return this.makerWith(form.keys, () => ({}));
      case 'list':
        return {
          make: (size) => new Array<unknown>(size),
          fill: (list: unknown[], size) => {
            for (let at = 0; at < size; at++) list[at] = this.next();
          },
        };
      case 'set':
        return {
          make: () => new Set(),
          fill: (set: Set<unknown>, size) => {
            for (let at = 0; at < size; at++) set.add(this.next());
          },
        };
      case 'map':
        return {
          make: () => new Map(),
          fill: (map: Map<unknown, unknown>, size) => {
            for (let at = 0; at < size; at += 2) map.set(this.next(), this.next());
          },
        };
    }
  }

  private objectMaker(className: string, keys: readonly string[]): Maker {
    const type = this.linkage.loader.load(className);
    const Instance = this.linkage.instances.constructorOf(type);
    const fields = new Map(
      type.instanceFields.map((field) => [nameOfField(field), field.property]),
    );
    const known = [
      'identity',
      ...Object.keys(type.State === JavaArray ? new Instance() : new type.State()),
    ];
    const properties = keys.map(
      (key) => fields.get(key) ?? (known.includes(key) ? key : damaged()),
    );
    return this.makerWith(properties, () => new Instance());
  }

  private makerWith(properties: readonly string[], make: () => object): Maker {
    if (properties.includes('__proto__')) damaged();
    return {
      make,
      fill: (thing: Record<string, unknown>) => {
        for (const property of properties) thing[property] = this.next();
      },
    };
  }

  private next(): unknown {
    const { tags, numbers, shared } = this.snapshot;
    const tag = tags[this.at];
    const number = numbers[this.at++] ?? damaged();
    switch (tag) {
      case TAG.number:
        // As a small integer where it is one, which is how compiled code expects it.
        return Object.is(number | 0, number) ? number | 0 : number;
      case TAG.thing:
        return this.things[number] ?? damaged();
      case TAG.null:
        return null;
      case TAG.undefined:
        return undefined;
      case TAG.boolean:
        return number !== 0;
      case TAG.blob:
        return this.blobs[number] ?? damaged();
      case TAG.shared:
        return Object.freeze(shared[number] ?? damaged());
      default:
        return this.named(tag, this.snapshot.texts[number] ?? damaged());
    }
  }

  private named(tag: number | undefined, text: string): unknown {
    const { heap, loader } = this.linkage;
    switch (tag) {
      case TAG.text:
        return text;
      case TAG.bigint:
        return BigInt(text);
      case TAG.interned:
        return heap.intern(text);
      case TAG.class:
        return loader.load(text);
      case TAG.classObject:
        return heap.classObjectOf(loader.load(text));
      case TAG.method: {
        const [className, key] = methodNameSchema.parse(JSON.parse(text));
        return loader.load(className).methods.get(key) ?? damaged();
      }
      default:
        return damaged();
    }
  }
}
