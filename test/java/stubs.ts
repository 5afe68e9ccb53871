// Java sources with the library's own declarations, for the compiler to check test programs against.
import { LIBRARY } from '../../engine/java/library-classes';
import type { LibraryClass } from '../../engine/java/vm/library';
import { parseSignature } from '../../engine/java/vm/signature';

function spelt(type: string): string {
  const [, name = '', brackets = ''] = /^([\w.]+)((?:\[\])*)/.exec(type) ?? [];
  const simple = name.replace('StringRef', 'String');
  const full = [...LIBRARY.classes.keys()].find((known) => known.endsWith(`/${simple}`));
  return (full?.replaceAll('/', '.') ?? simple) + brackets;
}

function fieldOf(signature: string, value: unknown): string {
  const { type, name } = parseSignature(signature);
  const literal =
    typeof value === 'function'
      ? 'null'
      : `(${spelt(type)})${typeof value === 'bigint' ? `${value}L` : JSON.stringify(value)}`;
  return `public static final ${spelt(type)} ${name} = ${literal};`;
}

function methodOf(className: string, signature: string, run: unknown): string {
  const { modifiers, type, name, parameters } = parseSignature(signature);
  const list = parameters?.map((parameter, place) => `${spelt(parameter)} a${place}`).join(', ');
  if (name === '<init>') return `public ${className}(${list}) {}`;
  const access = modifiers.includes('protected') ? 'protected' : 'public';
  const kind = run === null ? 'abstract' : `native ${modifiers.includes('static') ? 'static' : ''}`;
  return `${access} ${kind} ${spelt(type)} ${name}(${list});`;
}

function sourceOf({ name, declaration }: LibraryClass): string {
  const { kind, statics = {}, methods = {} } = declaration;
  const path = name.split('/');
  const className = path.pop() ?? '';
  const isInterface = kind === 'interface';
  const interfaces = declaration.implements?.map(spelt).join(', ');
  const members = [
    ...Object.entries(statics).map(([signature, value]) => fieldOf(signature, value)),
    ...Object.entries(methods).map(([signature, run]) => methodOf(className, signature, run)),
  ];
  // A subclass's stub needs a constructor to call.
  if (!isInterface && !members.includes(`public ${className}() {}`))
    members.push(`protected ${className}() {}`);
  return [
    `package ${path.join('.')};`,
    isInterface
      ? `public interface ${className}`
      : `public ${kind ?? ''} class ${className} extends ${spelt(declaration.extends ?? 'Object')}`,
    interfaces ? `${isInterface ? 'extends' : 'implements'} ${interfaces}` : '',
    `{\n${members.join('\n')}\n}`,
  ].join('\n');
}

/** By file name. The JDK has `java.*` itself. */
export function stubSources(): [file: string, source: string][] {
  return [...LIBRARY.classes.values()]
    .filter(({ name }) => !/^(java|candybar)\//.test(name))
    .map((declared) => [`${declared.name}.java`, sourceOf(declared)]);
}
