import java.util.Random;

/** Java's own sequences, and a subclass that supplies the bits. */
public class Randoms {
  static class Loaded extends Random {
    Loaded() {
      super(5);
    }

    public void setSeed(long seed) {
      System.out.println("seed " + seed);
      super.setSeed(seed + 1);
    }

    protected int next(int bits) {
      Thread.yield();
      return super.next(bits) ^ 1;
    }

    int draw(int bits) {
      return super.next(bits);
    }
  }

  static void show(Random random) {
    StringBuffer text = new StringBuffer();
    int[] bounds = {1, 6, 64, 1000, (1 << 30) + 1, 1 << 30, Integer.MAX_VALUE};
    for (int round = 0; round < 2; round++) {
      for (int at = 0; at < bounds.length; at++) text.append(random.nextInt(bounds[at])).append(' ');
      text.append(random.nextInt()).append(' ').append(random.nextLong()).append(' ');
      text.append(Float.floatToIntBits(random.nextFloat())).append(' ');
      text.append(Double.doubleToLongBits(random.nextDouble())).append('\n');
    }
    System.out.print(text.toString());
  }

  public static void main(String[] args) {
    long[] seeds = {0, 42, -1, Long.MIN_VALUE, 0x123456789abcdefL};
    for (int at = 0; at < seeds.length; at++) show(new Random(seeds[at]));
    Random random = new Random();
    random.setSeed(7);
    int sum = 0;
    for (int count = 0; count < 2000; count++) sum = 31 * sum + random.nextInt();
    System.out.println(sum);
    Loaded loaded = new Loaded();
    show(loaded);
    for (int bits = -20; bits < 70; bits += 3) System.out.println(loaded.draw(bits));
    try {
      random.nextInt(0);
    } catch (IllegalArgumentException refused) {
      System.out.println("refused");
    }
  }
}
