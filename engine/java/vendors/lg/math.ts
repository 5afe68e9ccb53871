// Fixed point, with twelve bits after the point.
import { fail } from '../../vm/errors';
import { libraryClass, type Vm } from '../../vm/library';
import { intConstants } from '../declaring';

const ONE = 4096;
const MOST = 2 ** 31 - 1;
const WHOLE_PART = 2 ** 19;

function fixed(value: number, exception = 'ArithmeticException'): number {
  const result = Math.round(value * ONE);
  return Math.abs(result + 0.5) <= MOST + 1 ? result | 0 : fail(exception);
}

/** Twelve bits are far too few to show where two computers' functions differ. */
const through =
  (work: (...values: number[]) => number) =>
  (_: Vm, ...values: number[]) =>
    fixed(work(...values.map((value) => value / ONE)));

export const MATH_FP = libraryClass('mmpp.lang.MathFP', {
  kind: 'final',
  statics: intConstants({
    E: fixed(Math.E),
    PI: fixed(Math.PI),
    MAX_VALUE: MOST,
    MIN_VALUE: -MOST - 1,
    MAX_VALUE_INT: WHOLE_PART - 1,
    MIN_VALUE_INT: -WHOLE_PART,
  }),
  methods: {
    'static int parseFP(int)': (_, whole) => fixed(whole, 'NumberFormatException'),
    'static int parseFP(String)': (_, text) =>
      fixed(
        /^[-+]?\d*\.?\d+$/.test(text.slice(0, 100)) ? Number(text) : NaN,
        'NumberFormatException',
      ),
    'static int toInt(int)': (_, value) => Math.trunc(value / ONE) | 0,
    'static String toString(int)': (_, value) => (value / ONE).toFixed(4).replace(/0{1,3}$/, ''),
    'static int add(int, int)': (_, a, b) => (a + b) | 0,
    'static int sub(int, int)': (_, a, b) => (a - b) | 0,
    'static int multiply(int, int)': through((a, b) => a * b),
    'static int divide(int, int)': through((a, b) => a / b),
    'static int abs(int)': through(Math.abs),
    'static int round(int)': through(Math.round),
    'static int max(int, int)': through(Math.max),
    'static int min(int, int)': through(Math.min),
    'static int pow(int, int)': through(Math.pow),
    'static int sqrt(int)': through(Math.sqrt),
    'static int log(int)': through(Math.log),
    'static int exp(int)': through(Math.exp),
    'static int sin(int)': through(Math.sin),
    'static int cos(int)': through(Math.cos),
    'static int tan(int)': through(Math.tan),
    'static int asin(int)': through(Math.asin),
    'static int acos(int)': through(Math.acos),
    'static int atan(int)': through(Math.atan),
  },
});
