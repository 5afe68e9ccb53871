/** Printing and parsing floats and doubles. */
public class Decimals {
  static final String[] TEXTS = {
    "0", "-0", " 1.5f ", "+.5", "5.", "1e7", "9999999", "0.001", "0.00099", "1E-5d", "100", "2097152.25", "2097152.75",
    "NaN", "-Infinity", "1e999", "1e-999", "4.9e-324", "1.4e-45", "3.4028235e38", "1.7976931348623157e308",
    // Half way between two floats, and a hair to either side.
    "1.000000059604644775390625", "1.000000059604644775390625001", "1.000000178813934326171874999",
    "340282356779733661637539395458142568447", "340282356779733661637539395458142568448", "7.038531e-26",
    "", ".", "e5", "1e", "1 2", "--1", "1ff", "infinity", "NaNf", "1,5",
  };
  static long seed = 1;

  static long random() {
    seed = seed * 6364136223846793005L + 1442695040888963407L;
    return seed ^ (seed >>> 29);
  }

  /** HotSpot prints more digits than it needs for whole numbers in this range. */
  static boolean isPrintedLong(double value) {
    return Math.abs(value) > 1e7 && Math.abs(value) < 1e27;
  }

  static void show(float single, double wide) {
    String singleText = Float.toString(single);
    String wideText = Double.toString(wide);
    System.out.print(isPrintedLong(single) ? "" : singleText);
    System.out.print(" " + Float.floatToIntBits(Float.valueOf(singleText).floatValue()) + " ");
    System.out.print(isPrintedLong(wide) ? "" : wideText);
    System.out.println(" " + Double.doubleToLongBits(Double.valueOf(wideText).doubleValue()));
  }

  public static void main(String[] arguments) {
    for (int at = 0; at < TEXTS.length; at++) {
      try {
        show(Float.parseFloat(TEXTS[at]), Double.parseDouble(TEXTS[at]));
      } catch (NumberFormatException error) {
        System.out.println("not a number: " + TEXTS[at]);
      }
    }
    for (int count = 0; count < 150; count++) {
      show(Float.intBitsToFloat((int) random()), Double.longBitsToDouble(random()));
      show((int) random() / 1000f, (int) random() / 1000.0);
    }
  }
}
