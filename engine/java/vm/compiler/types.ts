// The types that the verifier follows. Each is a string: a descriptor, or one of the few below.
import { ACCESS } from '../class-file';
import { classNameOf, descriptorOf, isReference } from '../descriptor';
import { JavaError } from '../errors';
import { OBJECT, type Loader } from '../loader';

/** Not to be used: never set, set to two different things, or the second half of a long or a double. */
export const UNUSABLE = '-';
export const NULL = 'null';
export const ANY_OBJECT = descriptorOf(OBJECT);

/** An object whose constructor has not run. */
export const unconstructed = (pc: number) => `new ${pc}`;
/** A constructor's own receiver, until it has called another. */
export const UNCONSTRUCTED_THIS = unconstructed(-1);
export const isUnconstructed = (type: string) => type.startsWith('new ');
/** Where a subroutine returns to. */
export const returnAddress = (pc: number) => `ret ${pc}`;
export const isReturnAddress = (type: string) => type.startsWith('ret ');
export const pcOf = (type: string) => Number(type.slice('ret '.length));

export const isObject = (type: string) => type === NULL || isReference(type);

export class Types {
  private readonly ofObjects = new Map<string, string>();

  constructor(private readonly loader: Loader) {}

  /**
   * The type of a value that is declared so. A class that cannot be loaded has no instances, so all
   * its values are null: code that only mentions a missing API still passes.
   */
  of(descriptor: string): string {
    if (!isReference(descriptor)) return 'ZBCS'.includes(descriptor) ? 'I' : descriptor;
    const known = this.ofObjects.get(descriptor);
    if (known) return known;
    const isMissing = this.loader.tryLoad(classNameOf(descriptor)) instanceof JavaError;
    this.ofObjects.set(descriptor, isMissing ? NULL : descriptor);
    return isMissing ? NULL : descriptor;
  }

  /** Any object passes for an interface. It is checked when one of its methods is called. */
  fits(type: string, wanted: string): boolean {
    if (type === wanted) return true;
    if (!isObject(type) || !isReference(wanted)) return false;
    if (type === NULL) return true;
    if (type.startsWith('[') && wanted.startsWith('['))
      return this.fits(type.slice(1), wanted.slice(1));
    const target = this.classOf(wanted);
    return (target.access & ACCESS.interface) !== 0 || this.classOf(type).isSubtypeOf(target);
  }

  /** What is known of a slot where two paths meet. */
  merge(a: string, b: string): string {
    if (a === b) return a;
    if (!isObject(a) || !isObject(b)) return UNUSABLE;
    if (a === NULL || b === NULL) return a === NULL ? b : a;
    const [first, second] = [this.classOf(a), this.classOf(b)];
    if (first.element && second.element) return `[${this.merge(a.slice(1), b.slice(1))}`;
    const common = first.lineage.find((type) => second.supertypes.has(type));
    return descriptorOf(common?.name ?? OBJECT);
  }

  private classOf(type: string) {
    return this.loader.load(classNameOf(type));
  }
}
