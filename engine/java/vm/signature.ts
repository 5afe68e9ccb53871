// A library method is declared as Java would: `static int max(int, int)`, or `new(String)` for a
// constructor. Its TypeScript parameters and result follow from that text.
//
// Classes go by their simple names. A null argument throws NullPointerException, unless its type ends
// in `?`. A `String` arrives as its text; spell it `StringRef` to get the object, and so keep its identity.
import type { ClassObject, JavaArray, JavaObject, JavaString, Throwable } from './model';

/** The state class of each library class that has one. Each adds its own by augmenting this. */
export interface JavaTypes {
  StringRef: JavaString;
  Throwable: Throwable;
  Class: ClassObject;
}

interface Primitives {
  boolean: boolean;
  byte: number;
  char: number;
  short: number;
  int: number;
  long: bigint;
  float: number;
  double: number;
}

export interface ArrayDataOf {
  boolean: Int8Array;
  byte: Int8Array;
  char: Uint16Array;
  short: Int16Array;
  int: Int32Array;
  long: BigInt64Array;
  float: Float32Array;
  double: Float64Array;
}

export type ArrayOf<Element extends string> = Element extends keyof ArrayDataOf
  ? JavaArray<ArrayDataOf[Element]>
  : JavaArray<(Reference<Element> | null)[]>;

type Reference<Name extends string> = Name extends `${infer Element}[]`
  ? ArrayOf<Element>
  : Name extends keyof JavaTypes
    ? JavaTypes[Name]
    : Name extends 'String'
      ? JavaString
      : JavaObject;

/** A value on its way from Java to the library. */
type Taken<Type extends string> = Type extends `${infer Certain}?`
  ? Taken<Certain> | null
  : Type extends keyof Primitives
    ? Primitives[Type]
    : Type extends 'String'
      ? string
      : Reference<Type>;

/** A value on its way from the library to Java. */
export type Given<Type extends string> = Type extends 'void'
  ? void
  : Type extends keyof Primitives
    ? Primitives[Type]
    : Type extends 'String' | 'Object'
      ? string | Reference<Type> | null
      : Reference<Type> | null;

type Split<List extends string> = List extends `${infer First}, ${infer Rest}`
  ? [First, ...Split<Rest>]
  : List extends ''
    ? []
    : [List];

type ParametersOf<Signature> = Signature extends `${string}(${infer List})` ? Split<List> : never;

type Modifier = 'static' | 'abstract' | 'synchronized' | 'protected';

/** A method's result, or a field's type. */
export type TypeOf<Signature> = Signature extends `${Modifier} ${infer Rest}`
  ? TypeOf<Rest>
  : Signature extends `new(${string}`
    ? 'void'
    : Signature extends `${infer Type} ${string}`
      ? Type
      : never;

type AllTaken<Types extends string[]> = { [Place in keyof Types]: Taken<Types[Place]> };
type AllGiven<Types extends string[]> = { [Place in keyof Types]: Given<Types[Place]> };

export type TakenBy<Signature> = AllTaken<ParametersOf<Signature>>;
export type GivenTo<Signature> = AllGiven<ParametersOf<Signature>>;

/** What the library gets back from a call of Java code. */
export type ResultOf<Signature> =
  TypeOf<Signature> extends 'void'
    ? void
    : TypeOf<Signature> extends keyof Primitives
      ? Taken<TypeOf<Signature>>
      : Taken<TypeOf<Signature>> | null;

export interface Signature {
  modifiers: string[];
  /** A method's result, or a field's type. */
  type: string;
  name: string;
  /** Null for a field. */
  parameters: string[] | null;
}

export function parseSignature(text: string): Signature {
  const [head = '', list] = text.split(/[()]/);
  const words = head.split(' ');
  const name = words.pop() ?? '';
  const parameters = list === undefined ? null : list.split(', ').filter(Boolean);
  if (name === 'new') return { modifiers: words, type: 'void', name: '<init>', parameters };
  return { type: words.pop() ?? '', modifiers: words, name, parameters };
}
