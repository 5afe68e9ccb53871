import { fail } from '../../vm/errors';
import { libraryClass, routine, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { currentTimeMs } from '../host';

const MULTIPLIER = 0x5deece66d;
const ADDEND = 0xb;
const SEED_BITS = 48;
/** The seed is kept in two halves, whose products a double holds exactly. */
const HALF = 2 ** (SEED_BITS / 2);
const MULTIPLIER_HIGH = Math.floor(MULTIPLIER / HALF);
const MULTIPLIER_LOW = MULTIPLIER % HALF;

class Random extends JavaObject {
  high = 0;
  low = 0;

  get isPlain(): boolean {
    return this.type.name === RANDOM.name;
  }

  setSeed(seed: bigint): void {
    const scrambled = Number(BigInt.asUintN(SEED_BITS, seed ^ BigInt(MULTIPLIER)));
    this.high = Math.floor(scrambled / HALF);
    this.low = scrambled % HALF;
  }

  next(bits: number): number {
    const product = this.low * MULTIPLIER_LOW + ADDEND;
    const crossed = this.high * MULTIPLIER_LOW + this.low * MULTIPLIER_HIGH;
    this.high = (crossed + Math.floor(product / HALF)) & (HALF - 1);
    this.low = product & (HALF - 1);
    // A shift of a `long` uses only six bits of its distance.
    const shift = (SEED_BITS - bits) & 63;
    const scaled = (this.high * HALF + this.low) / (shift < 31 ? 1 << shift : 2 ** shift);
    return scaled | 0;
  }
}

/** As its own `next`, which a subclass may have replaced. */
const next = (vm: Vm, self: Random, bits: number) =>
  self.isPlain ? self.next(bits) : vm.call(self, 'int next(int)', bits);

const seed = (vm: Vm, self: Random, value: bigint) =>
  self.isPlain ? self.setSeed(value) : vm.call(self, 'void setSeed(long)', value);

const nextBelow = routine(
  'Random.nextInt',
  (vm, { self, bound }: { self: Random; bound: number }) => {
    const isPowerOfTwo = (bound & -bound) === bound;
    for (;;) {
      const bits = next(vm, self, 31);
      if (isPowerOfTwo) return Math.floor((bound * bits) / 2 ** 31);
      const value = bits % bound;
      // The last, incomplete run of values would make the small ones likelier.
      if (((bits - value + bound - 1) | 0) >= 0) return value;
    }
  },
);

interface TwoDraws {
  self: Random;
  first: number | null;
}

const nextLong = routine('Random.nextLong', (vm, state: TwoDraws) => {
  state.first ??= next(vm, state.self, 32);
  return BigInt.asIntN(64, (BigInt(state.first) << 32n) + BigInt(next(vm, state.self, 32)));
});

const nextDouble = routine('Random.nextDouble', (vm, state: TwoDraws) => {
  state.first ??= next(vm, state.self, 26);
  return (state.first * 2 ** 27 + next(vm, state.self, 27)) / 2 ** 53;
});

const nextFloat = routine('Random.nextFloat', (vm, { self }: { self: Random }) =>
  Math.fround(next(vm, self, 24) / 2 ** 24),
);

export const RANDOM = libraryClass('java.util.Random', {
  state: Random,
  methods: {
    'new()': (vm, self) => seed(vm, self, BigInt(currentTimeMs(vm))),
    'new(long)': seed,
    'void setSeed(long)': (_, self, value) => self.setSeed(value),
    'protected int next(int)': (_, self, bits) => self.next(bits),
    'int nextInt()': (vm, self) => next(vm, self, 32),
    'int nextInt(int)'(vm, self, bound) {
      if (bound <= 0) fail('IllegalArgumentException', 'bound must be positive');
      return nextBelow(vm, { self, bound });
    },
    'long nextLong()': (vm, self) => nextLong(vm, { self, first: null }),
    'float nextFloat()': (vm, self) => nextFloat(vm, { self }),
    'double nextDouble()': (vm, self) => nextDouble(vm, { self, first: null }),
  },
});
