// The library has all that members.txt lists: the public and protected API of CLDC 1.1 and MIDP 2.0.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIBRARY } from '../../engine/java/library-classes';
import { ACCESS } from '../../engine/java/vm/class-file';
import { Loader } from '../../engine/java/vm/loader';
import type { JavaClass } from '../../engine/java/vm/model';
import { parseSignature } from '../../engine/java/vm/signature';

/** A class's heading, and under it its members, spelt as the library spells them. */
const CLASSES = readFileSync(`${import.meta.dirname}/members.txt`, 'utf8')
  .trim()
  .split(/\r?\n(?=\S)/)
  .map((text) => {
    const [heading, ...members] = text.split('\n').map((line) => line.trim());
    const [, kind, name, supertypes] = /^(.+?) (java\S+)(.*)$/.exec(heading);
    return { kind, name, supertypes: supertypes.match(/\b[A-Z]\w+/g) ?? [], members };
  });

/** Nothing is run, so a constant is left as it was declared. */
const loader = new Loader(LIBRARY, { entry: () => null, link() {}, valueOf: (value) => value });

function constantOf(type: string, text: string) {
  if (type === 'String') return JSON.parse(text);
  return type === 'long' ? BigInt(text) : Number(text);
}

function hasField(type: JavaClass, signature: string, constant?: string): boolean {
  const { modifiers, type: fieldType } = parseSignature(signature);
  const field = type.findField(LIBRARY.keyOf(signature));
  if (field?.isStatic !== modifiers.includes('static')) return false;
  return constant === undefined || Object.is(field.initial(), constantOf(fieldType, constant));
}

/** A constructor must be the class's own. A method may be inherited, with a body if it should have one. */
function hasMethod(type: JavaClass, signature: string): boolean {
  const { modifiers, name } = parseSignature(signature);
  const key = LIBRARY.keyOf(signature);
  const method = name === '<init>' ? type.methods.get(key) : type.findMethod(key);
  if (!method || Boolean(method.access & ACCESS.static) !== modifiers.includes('static'))
    return false;
  return Boolean(
    method.source ?? (modifiers.includes('abstract') || type.access & ACCESS.interface),
  );
}

function hasMember(type: JavaClass, member: string): boolean {
  const [signature, constant] = member.split(' = ');
  return signature.endsWith(')') ? hasMethod(type, signature) : hasField(type, signature, constant);
}

test.each(CLASSES.map((listed) => [listed.name, listed]))(
  '%s',
  (_, { kind, name, supertypes, members }) => {
    const type = loader.load(LIBRARY.fullNameOf(name));
    const declaredKind = LIBRARY.classes.get(type.name).declaration.kind;
    // A game may make or extend whatever the specification lets it.
    const isConstructed = members.some((member) => /\bnew\(/.test(member));
    expect(declaredKind === 'interface').toBe(kind === 'interface');
    if (isConstructed && declaredKind) expect(kind).toContain(declaredKind);

    const missing = [
      ...supertypes.filter((other) => !type.isSubtypeOf(loader.loadLibraryClass(other))),
      ...members.filter((member) => !hasMember(type, member)),
    ];
    expect(missing).toEqual([]);
  },
);

test('a class that can be made leaves no method abstract', () => {
  const unfinished = [...LIBRARY.classes.keys()]
    .map((name) => loader.load(name))
    .filter(({ access }) => !(access & ACCESS.abstract))
    .flatMap((type) =>
      [...type.supertypes]
        .flatMap(({ methods }) => [...methods.keys()])
        .filter((key) => !type.findMethod(key).source)
        .map((key) => `${type.name}.${key}`),
    );
  expect(unfinished).toEqual([]);
});
