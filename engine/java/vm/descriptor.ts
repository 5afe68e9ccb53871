// Descriptors, as class files spell types: `I`, `[B`, `Ljava/lang/String;`, `(IJ)V`.
import { fail } from './errors';

const TYPE = String.raw`\[{0,255}(?:[BCDFIJSZ]|L[^;[.]+;)`;
const FIELD = new RegExp(`^${TYPE}$`);
const METHOD = new RegExp(String.raw`^\((?<parameters>(?:${TYPE})*)\)(?<result>V|${TYPE})$`);
const EACH_TYPE = new RegExp(TYPE, 'g');
const MAX_PARAMETERS = 255;

export const PRIMITIVES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    void: 'V',
    boolean: 'Z',
    byte: 'B',
    char: 'C',
    short: 'S',
    int: 'I',
    long: 'J',
    float: 'F',
    double: 'D',
  }),
);

export interface MethodType {
  parameters: string[];
  result: string;
}

export function requireFieldType(descriptor: string): string {
  return FIELD.test(descriptor) ? descriptor : fail('ClassFormatError', 'A field has a bad type');
}

export function parseMethodType(descriptor: string): MethodType {
  const { parameters: list, result } = METHOD.exec(descriptor)?.groups ?? {};
  const parameters = list?.match(EACH_TYPE) ?? [];
  if (!result || parameters.length > MAX_PARAMETERS)
    fail('ClassFormatError', 'A method has a bad type');
  return { parameters, result };
}

export const isReference = (type: string) => type.startsWith('L') || type.startsWith('[');

/** How many places a value takes among the locals, or on the operand stack. */
export function slotsOf(type: string): number {
  if (type === 'V') return 0;
  return type === 'J' || type === 'D' ? 2 : 1;
}

/** An array's class is named by its descriptor. */
export const descriptorOf = (className: string) =>
  className.startsWith('[') ? className : `L${className};`;

export const classNameOf = (descriptor: string) =>
  descriptor.startsWith('L') ? descriptor.slice(1, -1) : descriptor;

export function defaultOf(type: string): 0 | 0n | null {
  if (isReference(type)) return null;
  return type === 'J' ? 0n : 0;
}
