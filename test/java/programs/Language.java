/** Arithmetic at its edges, control flow, arrays, casts and calls. */
public class Language {
  static final int[] INTS = {0, 1, -1, 7, -7, 31, 33, 64, 65535, Integer.MAX_VALUE, Integer.MIN_VALUE};
  static final long[] LONGS = {0, 1, -1, 63, 0x1234567890abcdefL, (1L << 53) + (1L << 29) + 1, -(1L << 60) - (1L << 36) - 1, Long.MAX_VALUE, Long.MIN_VALUE};
  static final double[] DOUBLES = {0.0, -0.0, 0.1, -2.5, 1e10, -1e19, 3e38, 1e308, 4.9e-324, 0.0 / 0.0, 1.0 / 0.0, -1.0 / 0.0};
  static long sum;

  static void mix(long value) {
    sum = sum * 1000003 + value;
  }

  static void mix(float value) {
    mix((long) Float.floatToIntBits(value));
  }

  static void mix(double value) {
    mix(Double.doubleToLongBits(value));
  }

  static void mix(boolean value) {
    mix(value ? 1L : 0L);
  }

  static void report(String name) {
    System.out.println(name + " " + sum);
    sum = 0;
  }

  static void ints(int a, int b) {
    long[] all = {a + b, a - b, a * b, -a, a << b, a >> b, a >>> b, a & b, a | b, a ^ b, (byte) a, (char) a, (short) a};
    for (int i = 0; i < all.length; i++) mix(all[i]);
    mix((float) a);
    mix((double) -a);
    mix(a < b);
    try {
      mix((double) (a / b));
      mix((double) (a % b));
    } catch (ArithmeticException e) {
      mix(99L);
    }
  }

  static void longs(long a, long b) {
    long[] all = {a + b, a - b, a * b, -a, a << b, a >> b, a >>> b, a & b, a | b, a ^ b, (int) a};
    for (int i = 0; i < all.length; i++) mix(all[i]);
    mix((float) a);
    mix((double) a);
    mix(a >= b);
    try {
      mix(a / b);
      mix(a % b);
    } catch (ArithmeticException e) {
      mix(99L);
    }
  }

  static void reals(double a, double b) {
    float x = (float) a, y = (float) b;
    double[] all = {a + b, a - b, a * b, a / b, a % b, -a, x + y, x - y, x * y, x / y, x % y, -x, (int) a, (int) x};
    for (int i = 0; i < all.length; i++) mix(all[i]);
    mix((long) a);
    mix((long) x);
    boolean[] tests = {a < b, a > b, a <= b, a >= b, a == b, x < y, x > y, x != y};
    for (int i = 0; i < tests.length; i++) mix(tests[i]);
  }

  static int choose(int key) {
    switch (key) {
      case -1: key += 5;
      case 0: return key;
      case 1: case 2: break;
      default: key *= 2;
    }
    switch (key) {
      case Integer.MIN_VALUE: return 1;
      case 14: return 2;
      case 131070: return 3;
    }
    return 4;
  }

  interface Shape { int SIDES = new int[3].length; int area(); }
  abstract static class Base implements Shape {
    int size = 2;
    long wide;
    private int secret() { return 1; }
    int both() { return secret() * 100 + area(); }
    String name() { return "base"; }
  }
  static class Square extends Base {
    int size = 5;
    int secret() { return 2; }
    public int area() { return size * super.size; }
    String name() { return "square of " + super.name(); }
  }

  static void attempt(int which) {
    Object[] strings = new String[1];
    int[] none = null;
    try {
      switch (which) {
        case 0: strings[0] = new Object(); break;
        case 1: strings[-1] = null; break;
        case 2: none[0] = 1; break;
        case 3: none = new int[-1]; break;
        case 4: none = (int[]) (Object) strings; break;
        case 5: ((Shape) null).area(); break;
        case 6: throw null;
        case 7: strings = new int[0][-1]; break;
        case 8: strings.notify(); break;
      }
      System.out.println("nothing");
    } catch (RuntimeException e) {
      System.out.println(e.getClass().getName());
    }
  }

  static int depth(int n) {
    return n == 0 ? 0 : 1 + depth(n - 1);
  }

  public static void main(String[] args) {
    for (int i = 0; i < INTS.length; i++) for (int j = 0; j < INTS.length; j++) ints(INTS[i], INTS[j]);
    report("int");
    for (int i = 0; i < LONGS.length; i++) for (int j = 0; j < LONGS.length; j++) longs(LONGS[i], LONGS[j]);
    report("long");
    for (int i = 0; i < DOUBLES.length; i++) for (int j = 0; j < DOUBLES.length; j++) reals(DOUBLES[i], DOUBLES[j]);
    report("real");
    for (int i = 0; i < INTS.length; i++) mix((long) choose(INTS[i]));
    report("switch");

    outer:
    for (int i = 0; i < 9; i++) {
      int j = 0;
      do {
        if (j == 5) continue outer;
        if (i * j == 21) break outer;
        mix((long) (i * 10 + j));
      } while (++j < i);
    }
    report("loops");

    Square square = new Square();
    long[][] grid = new long[2][3];
    byte[] bytes = {127};
    mix(square.wide = grid[1][2] += 5);
    mix(square.wide++ + grid[1][2]-- + bytes[0]++ + bytes[0]);
    report("stack");
    System.out.println(square.both() + " " + square.name() + " " + Shape.SIDES);
    Object o = new Square[1][1];
    System.out.println((o instanceof Shape[][]) + " " + (o instanceof Object[]) + " " + (o instanceof Shape[]) + " " + o.getClass().getName());
    System.out.println(("a" == "a") + " " + (new String("a") == "a") + " " + (new String("a").intern() == "a"));
    for (int i = 0; i < 9; i++) attempt(i);
    System.out.println(depth(4000));
  }
}
