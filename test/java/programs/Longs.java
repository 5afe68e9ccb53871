/** Every operation on longs at the edges of their halves, and what the compiler's shortcuts could get wrong (jsr/ret). */
public class Longs {
  static final long[] EDGES = {
    0, 1, -1, 7, -7, 31, 32, 33, 63, 64, 0x7fffffffL, 0x80000000L, -0x80000000L, 0xffffffffL, 0x100000000L,
    -0x100000000L, (1L << 53) - 1, 1L << 53, (1L << 53) + 1, -(1L << 53) - 1, 1 - (1L << 53), 0x123456789abcdef1L,
    Long.MAX_VALUE, Long.MIN_VALUE,
  };

  static long apply(int operation, long a, long b) {
    switch (operation) {
      case 0: return a + b;
      case 1: return a - b;
      case 2: return a * b;
      case 3: return b == 0 ? 0 : a / b;
      case 4: return b == 0 ? 0 : a % b;
      case 5: return a << b;
      case 6: return a >> b;
      case 7: return a >>> b;
      case 8: return (a & b) + (a | -b) * (a ^ b);
      case 9: return a < b ? -1 : a > b ? 1 : 0;
      case 10: return Double.doubleToLongBits(a) + Float.floatToIntBits(b) + (int) a;
      default: return (a << 32) + (a >> 32) + (a >>> 1) + (b << 63) + b / -3 + b % 0x100000001L;
    }
  }

  /** In the subroutine, a slot holds a long for one caller and two ints, or an object, for the others. */
  static long leave(int way) {
    int laps = 0;
    try {
      if (way == 0) {
        long wide = -5L << 40;
        return wide + way;
      }
      if (way == 1) {
        int low = 3, high = -4;
        return low * high;
      }
      String text = "object";
      return text.length();
    } finally {
      while (laps < 300) laps += one();
    }
  }

  static int one() {
    return 1;
  }

  /** Operands that are still on the stack when their locals change. */
  static long stale(int i, long wide) {
    int sum = i++ + i * (i = 2 * i) - i--;
    return wide++ + (wide = wide << i) * sum + wide;
  }

  /** A loop that is mostly stopped inside a call, and catches outside the loop. */
  static long guarded(int[] divisors) {
    long sum = 0;
    int at = 0;
    try {
      for (float share = 0; ; at++, share += 0.25f) sum += apply(3, sum + 1000, 3) % 1000 + 9 / divisors[at] + (long) share;
    } catch (ArithmeticException error) {
      return sum * at;
    }
  }

  public static void main(String[] arguments) {
    for (int operation = 0; operation < 12; operation++) {
      long sum = 0, a = 1, b = 2;
      for (int pair = 0; pair < EDGES.length * EDGES.length; pair++) {
        sum = 31 * sum + apply(operation, EDGES[pair / EDGES.length], EDGES[pair % EDGES.length]);
        a = a * 6364136223846793005L + 1442695040888963407L;
        b = b * 2862933555777941757L + a;
        sum = 31 * sum + apply(operation, a >> pair % 40, b >> pair % 63);
      }
      System.out.println(sum);
    }
    for (int way = 0; way < 3; way++) System.out.println(leave(way) + " " + stale(way + 2, -3L << 31));
    int[] divisors = new int[3000];
    for (int at = 0; at < 2900; at++) divisors[at] = 1 + at % 5;
    System.out.println(guarded(divisors));
  }
}
