import { ACCESS } from './class-file';
import { defaultOf } from './descriptor';
import { generate } from './generate';
import { JavaArray, type Code, type Field, type JavaClass, type Method } from './model';

type Constructor = NonNullable<JavaClass['Instance']>;

const isVirtual = ({ access, name }: Method) =>
  (access & (ACCESS.static | ACCESS.private)) === 0 && !name.startsWith('<');

export const isJarField = ({ property }: Field) => /^f\d+$/.test(property);

function literalOf({ descriptor }: Field): string {
  const value = defaultOf(descriptor);
  return value === 0n ? '0n' : String(value);
}

const settingOf = (fields: readonly Field[]) =>
  fields.map((field) => `this.${field.property}=${literalOf(field)}`).join(';');

/** Added one by one, more than a few properties would make a hash table, which is several times slower. */
export function makeStatics({ fields }: JavaClass): JavaClass['statics'] {
  const statics = [...fields.values()].filter(({ isStatic }) => isStatic);
  if (statics.length === 0) return {};
  return generate({}, `new function(){${settingOf(statics)}}`);
}

/** Gives each class a JavaScript class of its own, so that fields and virtual calls are plain properties. */
export class Instances {
  private readonly selectors = new Map<string, string>();
  private readonly virtuals = new Map<JavaClass, ReadonlyMap<string, Method>>();
  private count = 0;

  /** The property under which a prototype has the method with this key. */
  selectorOf(key: string): string {
    const selector = this.selectors.get(key) ?? `m${this.selectors.size}`;
    this.selectors.set(key, selector);
    return selector;
  }

  /** What a virtual call reaches, by key. */
  virtualsOf(type: JavaClass): ReadonlyMap<string, Method> {
    const known = this.virtuals.get(type);
    if (known) return known;
    const own = [...type.methods].filter(([, method]) => isVirtual(method));
    const virtuals = new Map([
      ...(type.superclass ? this.virtualsOf(type.superclass) : []),
      ...own,
    ]);
    this.virtuals.set(type, virtuals);
    return virtuals;
  }

  constructorOf(type: JavaClass): Constructor {
    return (type.Instance ??= this.define(type));
  }

  private define(type: JavaClass): Constructor {
    const fields = type.instanceFields.filter(isJarField);
    const setting = type.State === JavaArray ? 'this.data=data' : settingOf(fields);
    // The number keeps the engine from sharing what it learns of one class with another.
    const source = `class C${this.count++} extends State{constructor(data){super();${setting}}}`;
    const Instance = generate<Constructor & { prototype: Record<string, unknown> }>(
      { State: type.State },
      source,
    );
    const { prototype } = Instance;
    prototype.type = type;
    for (const [key, method] of this.virtualsOf(type)) {
      const selector = this.selectorOf(key);
      const stub: Code = (...values) => (prototype[selector] = method.linked().code)(...values);
      prototype[selector] = stub;
    }
    return Instance;
  }
}
