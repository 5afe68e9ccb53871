// What collections ask of their elements. The thread may stop in each, unless the element is simple.
import type { Vm } from '../../vm/library';
import { JavaString, type JavaClass, type JavaObject } from '../../vm/model';
import { Box, isSameBox } from '../lang/box';
import { hashOfString } from '../lang/string';
import { textOfObject } from '../lang/text-of';

const COMPARING_METHODS = ['equals(Ljava/lang/Object;)Z', 'hashCode()I'];
const GOES_BY_IDENTITY = new WeakMap<JavaClass, boolean>();

function goesByIdentity({ type }: JavaObject): boolean {
  let known = GOES_BY_IDENTITY.get(type);
  if (known === undefined) {
    known = COMPARING_METHODS.every((key) => type.findMethod(key)?.owner.superclass === null);
    GOES_BY_IDENTITY.set(type, known);
  }
  return known;
}

export function hashOf(vm: Vm, object: JavaObject): number {
  if (object instanceof JavaString) return hashOfString(object);
  return goesByIdentity(object) ? vm.identityOf(object) : vm.call(object, 'int hashCode()');
}

/** As `object.equals(other)`. Null equals only null. */
export function areEqual(vm: Vm, object: JavaObject | null, other: JavaObject | null): boolean {
  vm.spend(1);
  if (object instanceof JavaString) {
    if (!(other instanceof JavaString) || other.text.length !== object.text.length) return false;
    vm.spend(object.text.length);
    return object.text === other.text;
  }
  if (object instanceof Box) return isSameBox(vm, object, other);
  if (!object || goesByIdentity(object)) return object === other;
  return vm.call(object, 'boolean equals(Object)', other);
}

/** A collection's `toString`, under way. */
export interface Listing {
  self: JavaObject;
  /** Null until the monitor is held. */
  items: (JavaObject | null)[] | null;
  texts: string[];
}

/** The text of each item. Call it from a routine that keeps the listing. */
export function textsOf(
  vm: Vm,
  listing: Listing,
  gather: () => (JavaObject | null)[],
): readonly string[] {
  const items = (listing.items ??= gather());
  const { texts } = listing;
  while (texts.length < items.length) texts.push(textOfObject(vm, items[texts.length] ?? null));
  // Counted before they are joined, since one long string may be there many times.
  vm.allocate(texts.reduce((bytes, text) => bytes + 2 * text.length, 0));
  return texts;
}
