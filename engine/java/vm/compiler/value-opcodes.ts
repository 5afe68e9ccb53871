// The instructions that only compute: what they take, what they give, and how.
import type { Step } from './step';

type Run = (step: Step) => void;

/** `types` is as `II>I`. In the expression, `$a` and `$b` are the values taken. */
function compute(types: string, expression: string): Run {
  const [taken = '', given = ''] = types.split('>');
  return (step) => {
    const [a = '', b = ''] = step.popAll(taken.split(''));
    step.push(given, expression.replaceAll('$a', a).replaceAll('$b', b));
  };
}

const long = (expression: string) => `BigInt.asIntN(64,${expression})`;
const float = (expression: string) => `Math.fround(${expression})`;

/** For int, long, float and double, in the order of their opcodes. */
function arithmetic(operator: string, ofInts = `$a${operator}$b|0`): Run[] {
  const plain = `$a${operator}$b`;
  const guarded = (zero: string, expression: string) =>
    '/%'.includes(operator) ? `$b===${zero}?throwZero():${expression}` : expression;
  return [
    compute('II>I', guarded('0', ofInts)),
    compute('JJ>J', guarded('0n', long(plain))),
    compute('FF>F', float(plain)),
    compute('DD>D', plain),
  ];
}

const shift = (operator: string): Run[] => [
  compute('II>I', `$a${operator}$b`),
  compute('JI>J', long(`$a${operator}BigInt($b&63)`)),
];

const bitwise = (operator: string): Run[] => [
  compute('II>I', `$a${operator}$b`),
  compute('JJ>J', long(`$a${operator}$b`)),
];

/** From `iconst_m1` to `dconst_1`. */
export const CONSTANTS: Run[] = [
  ...[-1, 0, 1, 2, 3, 4, 5].map((value) => compute('>I', String(value))),
  ...[0, 1].map((value) => compute('>J', `${value}n`)),
  ...[0, 1, 2].map((value) => compute('>F', String(value))),
  ...[0, 1].map((value) => compute('>D', String(value))),
];

/** From `iadd` to `lxor`. */
export const ARITHMETIC: Run[] = [
  ...arithmetic('+'),
  ...arithmetic('-'),
  ...arithmetic('*', 'Math.imul($a,$b)'),
  ...arithmetic('/'),
  ...arithmetic('%'),
  compute('I>I', '0-$a|0'),
  compute('J>J', long('-$a')),
  compute('F>F', '-$a'),
  compute('D>D', '-$a'),
  ...shift('<<'),
  ...shift('>>'),
  compute('II>I', '$a>>>$b|0'),
  compute('JI>J', long('BigInt.asUintN(64,$a)>>BigInt($b&63)')),
  ...bitwise('&'),
  ...bitwise('|'),
  ...bitwise('^'),
];

/** From `i2l` to `dcmpg`. */
export const CONVERSIONS: Run[] = [
  compute('I>J', 'BigInt($a)'),
  compute('I>F', float('$a')),
  compute('I>D', '$a'),
  compute('J>I', 'Number(BigInt.asIntN(32,$a))|0'),
  compute('J>F', 'longToFloat($a)'),
  compute('J>D', 'Number($a)'),
  compute('F>I', 'toInt($a)'),
  compute('F>J', 'toLong($a)'),
  compute('F>D', '$a'),
  compute('D>I', 'toInt($a)'),
  compute('D>J', 'toLong($a)'),
  compute('D>F', float('$a')),
  compute('I>I', '$a<<24>>24'),
  compute('I>I', '$a&65535'),
  compute('I>I', '$a<<16>>16'),
  compute('JJ>I', 'compare($a,$b,0)'),
  compute('FF>I', 'compare($a,$b,-1)'),
  compute('FF>I', 'compare($a,$b,1)'),
  compute('DD>I', 'compare($a,$b,-1)'),
  compute('DD>I', 'compare($a,$b,1)'),
];

/** `slots` is what the value must take: 1 for `ldc`, and 2 for `ldc2_w`. */
export const loadConstant = (slots: number) => (step: Step) => {
  const { bytecode, heap, loader } = step.context;
  const constant = bytecode.pool.constant(step.operand);
  const isWide = constant.kind === 'J' || constant.kind === 'D';
  if (isWide !== (slots === 2)) step.reject('the constant has the wrong size');
  switch (constant.kind) {
    case 'string':
      return step.push('Ljava/lang/String;', step.refer(heap.constant(constant.value)));
    case 'class': {
      const type = step.link(() => loader.load(constant.value));
      return type && step.push('Ljava/lang/Class;', step.refer(heap.classObjectOf(type)));
    }
    case 'J':
      return step.push('J', `${constant.value}n`);
    default:
      return step.push(
        constant.kind,
        Object.is(constant.value, -0) ? '-0' : String(constant.value),
      );
  }
};
