import { ACCESS, parseClassFile, type ClassFile } from './class-file';
import type { Constant } from './constant-pool';
import {
  classNameOf,
  defaultOf,
  descriptorOf,
  isReference,
  parseMethodType,
  requireFieldType,
} from './descriptor';
import { fail, JavaError } from './errors';
import { makeStatics } from './instances';
import type { LibraryClass } from './library';
import type { LibraryIndex } from './library-index';
import { MAX_HIERARCHY_DEPTH } from './limits';
import { JavaArray, JavaClass, JavaObject, Method, type Field, type Value } from './model';
import { parseSignature } from './signature';

export const OBJECT = 'java/lang/Object';
export const STRING = 'java/lang/String';
export const INITIALISER = '<clinit>()V';

const KIND_ACCESS = {
  interface: ACCESS.interface | ACCESS.abstract,
  abstract: ACCESS.abstract,
  final: 0,
};

/** What classes need of the VM, once they are used. */
interface Linker {
  entry(path: string): Uint8Array | null;
  link: (method: Method) => void;
  /** A library static as Java sees it. */
  valueOf(declared: unknown): Value;
}

export function needsInitialising({ lineage }: JavaClass): boolean {
  return lineage.some(
    ({ methods, staticMakers }) => methods.has(INITIALISER) || staticMakers.length > 0,
  );
}

function fitsField({ kind }: Constant, descriptor: string): boolean {
  if (kind === 'string') return descriptor === descriptorOf(STRING);
  return kind === descriptor || (kind === 'I' && 'ZBCS'.includes(descriptor));
}

/** Makes classes on demand: from the library if it has them, and else from the JAR. Java cannot tell when. */
export class Loader {
  readonly loaded = new Map<string, JavaClass>();
  private readonly failures = new Map<string, JavaError>();
  private readonly loading = new Set<string>();
  private fieldCount = 0;

  constructor(
    readonly library: LibraryIndex,
    private readonly linker: Linker,
  ) {}

  /** Throws a `NoClassDefFoundError`, or what is wrong with the class. */
  load(name: string): JavaClass {
    const found = this.tryLoad(name);
    if (found instanceof JavaError) throw found;
    return found;
  }

  tryLoad(name: string): JavaClass | JavaError {
    const known = this.loaded.get(name) ?? this.failures.get(name);
    if (known) return known;
    if (this.loading.has(name) || this.loading.size > MAX_HIERARCHY_DEPTH) {
      return new JavaError('ClassCircularityError', name);
    }
    this.loading.add(name);
    try {
      const type = this.define(name);
      this.reset(type);
      this.loaded.set(name, type);
      return type;
    } catch (error) {
      if (!(error instanceof JavaError)) throw error;
      // A program may ask for any number of names that are not there.
      if (error.message !== name) this.failures.set(name, error);
      return error;
    } finally {
      this.loading.delete(name);
    }
  }

  loadLibraryClass(simpleName: string): JavaClass {
    return this.load(this.library.fullNameOf(simpleName));
  }

  /** Makes a class as it was before any code ran. */
  reset(type: JavaClass): void {
    type.isReady = !needsInitialising(type);
    for (const field of type.fields.values()) {
      if (field.isStatic) type.statics[field.property] = field.initial();
    }
  }

  private define(name: string): JavaClass {
    if (name.startsWith('[')) return this.defineArray(requireFieldType(name));
    const declared = this.library.classes.get(name);
    if (declared) return this.defineFromLibrary(declared);
    const file = parseClassFile(
      this.linker.entry(`${name}.class`) ?? fail('NoClassDefFoundError', name),
    );
    if (file.name !== name) fail('NoClassDefFoundError', `${name} (wrong name: ${file.name})`);
    return this.defineFromFile(file);
  }

  private defineArray(name: string): JavaClass {
    const inner = name.slice(1);
    const element = isReference(inner) ? this.load(classNameOf(inner)) : null;
    return new JavaClass(
      name,
      ACCESS.public | ACCESS.abstract,
      this.load(OBJECT),
      [],
      JavaArray,
      element,
    );
  }

  private defineFromFile(file: ClassFile): JavaClass {
    const superclass = this.load(file.superName);
    const interfaces = file.interfaceNames.map((name) => this.load(name));
    const isFinal = this.library.classes.get(superclass.name)?.declaration.kind === 'final';
    const isInterface = ({ access }: JavaClass) => (access & ACCESS.interface) !== 0;
    if (
      isFinal ||
      superclass.State === JavaArray ||
      isInterface(superclass) ||
      !interfaces.every(isInterface)
    ) {
      fail('IncompatibleClassChangeError', `${file.name} cannot have those supertypes`);
    }
    const type = new JavaClass(file.name, file.access, superclass, interfaces, superclass.State);
    if (type.supertypes.size > MAX_HIERARCHY_DEPTH) fail('ClassCircularityError', file.name);
    for (const { access, name, descriptor, constant } of file.fields) {
      const isStatic = (access & ACCESS.static) !== 0;
      if (isStatic && constant && !fitsField(constant, descriptor)) {
        fail('ClassFormatError', 'A constant does not fit its field');
      }
      const initial = () =>
        constant ? this.linker.valueOf(constant.value) : defaultOf(descriptor);
      this.addField(type, `${name}:${descriptor}`, descriptor, { isStatic, initial });
    }
    for (const { access, name, descriptor, bytecode } of file.methods) {
      this.addMethod(
        type,
        name,
        descriptor,
        name === '<clinit>' ? ACCESS.static : access,
        bytecode ?? null,
      );
    }
    type.statics = makeStatics(type);
    return type;
  }

  private defineFromLibrary({ name, declaration }: LibraryClass): JavaClass {
    const { kind, state, fields = [], statics = {}, methods = {} } = declaration;
    const superclass =
      name === OBJECT ? null : this.loadLibraryClass(declaration.extends ?? 'Object');
    const interfaces = declaration.implements?.map((other) => this.loadLibraryClass(other)) ?? [];
    const access = ACCESS.public | (kind ? KIND_ACCESS[kind] : 0);
    const type = new JavaClass(
      name,
      access,
      superclass,
      interfaces,
      state ?? superclass?.State ?? JavaObject,
    );
    for (const signature of fields) {
      this.addLibraryField(type, signature, {
        isStatic: false,
        property: parseSignature(signature).name,
      });
    }
    for (const [signature, value] of Object.entries(statics))
      this.addStatic(type, signature, value);
    for (const [signature, run] of Object.entries(methods)) this.addNative(type, signature, run);
    return type;
  }

  private addStatic(type: JavaClass, signature: string, declared: unknown): void {
    const make = () => this.linker.valueOf(declared);
    const isMadeLate = typeof declared === 'function';
    const initial = isMadeLate ? () => null : make;
    const { property } = this.addLibraryField(type, signature, { isStatic: true, initial });
    if (isMadeLate) type.staticMakers.push(() => (type.statics[property] = make()));
  }

  private addNative(type: JavaClass, signature: string, run: unknown): void {
    const { name, modifiers, parameters } = parseSignature(signature);
    const access =
      ACCESS.public |
      (modifiers.includes('static') ? ACCESS.static : 0) |
      (modifiers.includes('synchronized') ? ACCESS.synchronized : 0);
    const descriptor = this.library.keyOf(signature).slice(name.length);
    const source = run === null ? null : { native: { run, parameters: parameters ?? [] } };
    this.addMethod(type, name, descriptor, access, source);
  }

  private addLibraryField(type: JavaClass, signature: string, details: FieldDetails): Field {
    const descriptor = this.library.descriptorOf(parseSignature(signature).type);
    return this.addField(type, this.library.keyOf(signature), descriptor, details);
  }

  private addField(
    owner: JavaClass,
    key: string,
    descriptor: string,
    details: FieldDetails,
  ): Field {
    const property = `f${this.fieldCount++}`;
    const field = { owner, key, descriptor, property, initial: () => null, ...details };
    owner.fields.set(key, field);
    return field;
  }

  private addMethod(
    owner: JavaClass,
    name: string,
    descriptor: string,
    access: number,
    source: Method['source'],
  ) {
    const type = parseMethodType(descriptor);
    const method = new Method(owner, name, descriptor, type, access, source, this.linker.link);
    owner.methods.set(method.key, method);
  }
}

type FieldDetails = Pick<Field, 'isStatic'> & Partial<Pick<Field, 'property' | 'initial'>>;
