// The classes' share of a snapshot. It leaves out what is as it began, and so does not depend on
// which classes happen to have been loaded.
import { needsInitialising, type Loader } from './loader';
import type { JavaClass, Value } from './model';

export interface ClassState {
  type: JavaClass;
  isReady: boolean;
  /** By the fields' keys. */
  statics: Map<string, Value>;
}

function stateOf(type: JavaClass): ClassState {
  const statics = new Map<string, Value>();
  for (const field of type.fields.values()) {
    const value = type.statics[field.property] ?? null;
    if (field.isStatic && !Object.is(value, field.initial())) statics.set(field.key, value);
  }
  return { type, isReady: type.isReady, statics };
}

export function classStatesOf({ loaded }: Loader): ClassState[] {
  return [...loaded.values()]
    .map(stateOf)
    .filter(
      ({ type, isReady, statics }) => statics.size > 0 || (isReady && needsInitialising(type)),
    )
    .sort((a, b) => (a.type.name < b.type.name ? -1 : 1));
}

export function restoreClassStates(loader: Loader, states: readonly ClassState[]): void {
  for (const type of loader.loaded.values()) loader.reset(type);
  for (const { type, isReady, statics } of states) {
    type.isReady = isReady;
    for (const [key, value] of statics) {
      const field = type.fields.get(key);
      if (field) type.statics[field.property] = value;
    }
  }
}
