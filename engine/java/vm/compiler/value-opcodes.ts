// The instructions that only compute: what they take, what they give, and how.
import { halvesOf } from './longs';
import type { Step } from './step';

type Run = (step: Step) => void;

/**
 * `types` is as `II>I`. In an expression, `$a` and `$b` are the values taken, or a long's low half, and
 * `$A` and `$B` are the high halves. A long that is given is a bigint, or else has an expression for each half.
 */
function compute(types: string, expression: string, high?: string): Run {
  const [taken = '', given = ''] = types.split('>');
  const [first = '', second] = taken;
  const [ofLow, ofHigh] = [templateOf(expression), high && templateOf(high)];
  return (step) => {
    const [b = '', B = ''] = second ? step.popSlots(second) : [];
    const [a, A] = step.popSlots(first);
    const values = { a, A, b, B };
    if (ofHigh) step.pushLong(ofLow(values), ofHigh(values));
    else step.push(given, ofLow(values));
  };
}

function templateOf(expression: string): (values: Record<string, string>) => string {
  const [start = '', ...rest] = expression.split('$');
  const parts = rest.map((part) => ({ name: part.charAt(0), after: part.slice(1) }));
  return (values) => parts.reduce((text, { name, after }) => text + values[name] + after, start);
}

/** A number as source that any operator may stand beside. */
export function literal(value: number): string {
  if (Object.is(value, -0)) return '(-0)';
  return value < 0 ? `(${value})` : String(value);
}

const constant = (type: string) => (value: number) => (step: Step) =>
  step.pushAlias(type, literal(value), '0');

const float = (expression: string) => `fround(${expression})`;
const isBelow = (a: string, b: string) => `(${a}>>>0<${b}>>>0)`;
const DIVIDING = '$b|$B?divide($a,$A,$b,$B):throwZero(f)';
const highOfProduct = (low: string, high: string) =>
  `carryOf(${low},$b)+imul(${low},$B)+imul(${high},$b)`;

/** For int, long, float and double, in the order of their opcodes. */
function arithmetic(operator: string, ofInts: string, ofLongs: [low: string, high: string]): Run[] {
  const plain = `$a${operator}$b`;
  return [
    compute('II>I', ofInts),
    compute('JJ>J', ...ofLongs),
    compute('FF>F', float(plain)),
    compute('DD>D', plain),
  ];
}

/** The bits that cross from one half to the other go in two steps, since a shift by 32 is none. */
const SHIFTED_RIGHT = '$a>>>$b|$A<<1<<~$b';

const bitwise = (operator: string): Run[] => [
  compute('II>I', `$a${operator}$b`),
  compute('JJ>J', `$a${operator}$b`, `$A${operator}$B`),
];

/** From `iconst_m1` to `dconst_1`. */
export const CONSTANTS: Run[] = [
  ...[-1, 0, 1, 2, 3, 4, 5].map(constant('I')),
  ...[0, 1].map(constant('J')),
  ...[0, 1, 2].map(constant('F')),
  ...[0, 1].map(constant('D')),
];

/** From `iadd` to `lxor`. */
export const ARITHMETIC: Run[] = [
  ...arithmetic('+', '$a+$b|0', ['$a+$b|0', `$A+$B+(${isBelow('t', '$a')}?1:0)|0`]),
  ...arithmetic('-', '$a-$b|0', ['$a-$b|0', `$A-$B-(${isBelow('$a', '$b')}?1:0)|0`]),
  ...arithmetic('*', 'imul($a,$b)', ['imul($a,$b)', `${highOfProduct('$a', '$A')}|0`]),
  ...arithmetic('/', '$b|0?$a/$b|0:throwZero(f)', [`(${DIVIDING},halves[0])`, 'halves[1]']),
  ...arithmetic('%', '$b|0?$a%$b|0:throwZero(f)', [
    `(${DIVIDING},$a-imul(halves[0],$b)|0)`,
    `$A-(${highOfProduct('halves[0]', 'halves[1]')})-(${isBelow('$a', 't')}?1:0)|0`,
  ]),
  compute('I>I', '0-$a|0'),
  compute('J>J', '0-$a|0', '~$A+($a===0?1:0)|0'),
  compute('F>F', '-$a'),
  compute('D>D', '-$a'),
  compute('II>I', '$a<<$b'),
  compute('JI>J', '$b&32?0:$a<<$b', '$b&32?$a<<$b:$A<<$b|$a>>>1>>>~$b'),
  compute('II>I', '$a>>$b'),
  compute('JI>J', `$b&32?$A>>$b:${SHIFTED_RIGHT}`, '$b&32?$A>>31:$A>>$b'),
  compute('II>I', '$a>>>$b|0'),
  compute('JI>J', `$b&32?$A>>>$b|0:${SHIFTED_RIGHT}`, '$b&32?0:$A>>>$b|0'),
  ...bitwise('&'),
  ...bitwise('|'),
  ...bitwise('^'),
];

/** From `i2l` to `dcmpg`. */
export const CONVERSIONS: Run[] = [
  compute('I>J', '$a', '$a>>31'),
  compute('I>F', float('$a')),
  compute('I>D', '$a'),
  compute('J>I', '$a'),
  compute('J>F', 'longToFloat(join($a,$A))'),
  compute('J>D', `$A*${2 ** 32}+($a>>>0)`),
  compute('F>I', 'toInt($a)'),
  compute('F>J', 'toLong($a)'),
  compute('F>D', '$a'),
  compute('D>I', 'toInt($a)'),
  compute('D>J', 'toLong($a)'),
  compute('D>F', float('$a')),
  compute('I>I', '$a<<24>>24'),
  compute('I>I', '$a&65535'),
  compute('I>I', '$a<<16>>16'),
  compute('JJ>I', `$A!==$B?($A<$B?-1:1):$a===$b?0:${isBelow('$a', '$b')}?-1:1`),
  compute('FF>I', 'compare($a,$b,-1)'),
  compute('FF>I', 'compare($a,$b,1)'),
  compute('DD>I', 'compare($a,$b,-1)'),
  compute('DD>I', 'compare($a,$b,1)'),
];

/** `slots` is what the value must take: 1 for `ldc`, and 2 for `ldc2_w`. */
export const loadConstant = (slots: number) => (step: Step) => {
  const { bytecode, heap, loader } = step.context;
  const found = bytecode.pool.constant(step.operand);
  const isWide = found.kind === 'J' || found.kind === 'D';
  if (isWide !== (slots === 2)) step.reject('the constant has the wrong size');
  switch (found.kind) {
    case 'string':
      return step.pushAlias('Ljava/lang/String;', step.refer(heap.constant(found.value)));
    case 'class': {
      const type = step.link(() => loader.load(found.value));
      return type && step.pushAlias('Ljava/lang/Class;', step.refer(heap.classObjectOf(type)));
    }
    case 'J':
      return step.pushAlias('J', ...halvesOf(found.value).map(literal));
    default:
      return step.pushAlias(found.kind, literal(found.value));
  }
};
