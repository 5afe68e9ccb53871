// Short ways to declare a maker's classes.
import { LibraryClass, libraryClass } from '../vm/library';

/** For a method that asks for something this phone has no need of, such as its backlight. */
export const doNothing = (): void => {};

export function intConstants(values: Record<string, number>): Record<string, number> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`int ${name}`, value]));
}

/** Numbers the names in their order. */
export function numbered(names: readonly string[], first = 0): Record<string, number> {
  return intConstants(Object.fromEntries(names.map((name, place) => [name, first + place])));
}

export function interfaceOf(
  name: string,
  signatures: readonly string[],
  ...parents: string[]
): LibraryClass {
  const methods = Object.fromEntries(signatures.map((signature) => [signature, null]));
  return libraryClass(name, { kind: 'interface', implements: parents, methods });
}

/** MIDP's classes again in a maker's package, where they name one another. */
export function repackaged(
  classes: readonly LibraryClass[],
  from: string,
  to: string,
): LibraryClass[] {
  const nameOf = ({ name }: LibraryClass) => name.replaceAll('/', '.').replace(from, to);
  const names = new Map(classes.map((each) => [each.name.split('/').at(-1), nameOf(each)]));
  const respell = (text: string) =>
    text.replaceAll(/\b[A-Z]\w*/g, (word) => names.get(word) ?? word);
  return classes.map((original) => {
    const { declaration } = original;
    const methods = Object.entries(declaration.methods ?? {});
    return new LibraryClass(nameOf(original).replaceAll('.', '/'), {
      ...declaration,
      ...(declaration.extends && { extends: respell(declaration.extends) }),
      implements: declaration.implements?.map(respell) ?? [],
      methods: Object.fromEntries(methods.map(([signature, body]) => [respell(signature), body])),
    });
  });
}

/** A class with what another declaration, of the same name, adds. */
export function extended(base: LibraryClass, more: readonly LibraryClass[]): LibraryClass {
  const added = more.find(({ name }) => name === base.name)?.declaration.methods;
  return new LibraryClass(base.name, {
    ...base.declaration,
    methods: { ...base.declaration.methods, ...added },
  });
}
