import { descriptorOf, PRIMITIVES } from './descriptor';
import { LibraryClass } from './library';
import { JavaObject, type StateClass } from './model';
import { parseSignature } from './signature';

/** The library's classes, found by name or by state. */
export class LibraryIndex {
  readonly classes = new Map<string, LibraryClass>();
  private readonly fullNames = new Map([['StringRef', 'java/lang/String']]);
  private readonly namesOfStates = new Map<StateClass, string>([[JavaObject, 'java/lang/Object']]);
  private readonly keys = new Map<string, string>();

  /** Takes the classes that some modules export. Of two with one simple name or state, the first has it. */
  constructor(modules: readonly object[]) {
    const exported = modules.flatMap((module): unknown[] => Object.values(module)).flat();
    for (const declared of exported.filter((value) => value instanceof LibraryClass)) {
      const simpleName = declared.name.slice(declared.name.lastIndexOf('/') + 1);
      this.classes.set(declared.name, declared);
      if (!this.fullNames.has(simpleName)) this.fullNames.set(simpleName, declared.name);
    }
    for (const { name, declaration } of this.classes.values()) {
      const { state } = declaration;
      const isFirst = state && !this.namesOfStates.has(state);
      if (isFirst && state !== this.stateOf(declaration.extends))
        this.namesOfStates.set(state, name);
    }
  }

  /** Of a simple name, or of a whole one with dots. */
  fullNameOf(name: string): string {
    const fullName = name.includes('.') ? name.replaceAll('.', '/') : this.fullNames.get(name);
    if (fullName === undefined) throw new Error(`The library has no class ${name}.`);
    return fullName;
  }

  nameOfState(State: StateClass): string {
    const name = this.namesOfStates.get(State);
    if (name === undefined) throw new Error(`No library class has the state ${State.name}.`);
    return name;
  }

  /** Of a type as signatures spell it. */
  descriptorOf(type: string): string {
    if (type.endsWith('?')) return this.descriptorOf(type.slice(0, -1));
    if (type.endsWith('[]')) return `[${this.descriptorOf(type.slice(0, -2))}`;
    return PRIMITIVES.get(type) ?? descriptorOf(this.fullNameOf(type));
  }

  /** A member's name and descriptor, as a class's `methods` or `fields` has it. */
  keyOf(signature: string): string {
    const key = this.keys.get(signature) ?? this.spell(signature);
    this.keys.set(signature, key);
    return key;
  }

  private spell(signature: string): string {
    const { name, type, parameters } = parseSignature(signature);
    const list = parameters?.map((parameter) => this.descriptorOf(parameter)).join('');
    return `${name}${list === undefined ? ':' : `(${list})`}${this.descriptorOf(type)}`;
  }

  private stateOf(name: string | undefined): StateClass | undefined {
    const declaration = name ? this.classes.get(this.fullNameOf(name))?.declaration : undefined;
    return declaration && (declaration.state ?? this.stateOf(declaration.extends));
  }
}
