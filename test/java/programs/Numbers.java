/** The wrappers of primitives, and Math. */
public class Numbers {
  static final Integer INT = new Integer(0x1234f6f9);
  static final Long LONG = new Long(0x4000004000000001L);
  static final Double HUGE = new Double(1e300);
  static float zero = 0;

  static String describe(String text) {
    if (text.length() == 0) return "";
    char c = text.charAt(0);
    String kinds = "" + Character.isLowerCase(c) + Character.isUpperCase(c) + Character.isDigit(c);
    return kinds + Character.toLowerCase(c) + Character.toUpperCase(c) + " " + describe(text.substring(1));
  }

  /** Null after the last. */
  static String attempt(int number) throws Exception {
    switch (number) {
      case 0: return "" + Integer.parseInt("-2147483648") + " " + Integer.parseInt("0002147483647") + " " + Integer.parseInt("-Zz", 36) + " " + Integer.valueOf("ff", 16) + Integer.valueOf("-0");
      case 1: return "" + Integer.parseInt("2147483648");
      case 2: return "" + Integer.parseInt("-");
      case 3: return "" + Integer.parseInt("");
      case 4: return "" + Integer.parseInt(null);
      case 5: return "" + Integer.parseInt(" 1");
      case 6: return "" + Integer.parseInt("12", 2);
      case 7: return "" + Integer.parseInt("1", 37);
      case 8: return "" + Integer.toString(-255, 16) + Integer.toString(255, 99) + Integer.toHexString(-1) + Integer.toOctalString(-8) + Integer.toBinaryString(5) + Integer.toString(7);
      case 9: return "" + INT.byteValue() + " " + INT.shortValue() + " " + INT.intValue() + " " + INT.longValue() + " " + (int) INT.floatValue() + " " + INT.doubleValue() + " " + INT.hashCode();
      case 10: return "" + new Integer(1).equals(new Integer(1)) + new Integer(1).equals(new Short((short) 1)) + INT.equals(null);
      case 11: return "" + Long.parseLong("-9223372036854775808") + " " + Long.parseLong("7fffffffffffffff", 16) + Long.toString(Long.MIN_VALUE, 36) + Long.toString(5L);
      case 12: return "" + Long.parseLong("9223372036854775808");
      case 13: return "" + LONG + " " + LONG.hashCode() + " " + (long) LONG.floatValue() + " " + (long) LONG.doubleValue() + LONG.equals(new Long(LONG.longValue())) + LONG.equals(INT);
      case 14: return "" + Short.parseShort("-32768") + " " + Short.parseShort("7f", 16) + new Short((short) -3) + new Short((short) -3).hashCode() + new Short((short) 9).shortValue();
      case 15: return "" + Short.parseShort("32768");
      case 16: return "" + Byte.parseByte("-128") + " " + Byte.parseByte("7f", 16) + new Byte((byte) -3) + new Byte((byte) -3).hashCode() + new Byte((byte) 9).byteValue();
      case 17: return "" + Byte.parseByte("80", 16);
      case 18: return "" + Boolean.TRUE + Boolean.FALSE.hashCode() + new Boolean(true).hashCode() + Boolean.TRUE.equals(new Boolean(true)) + Boolean.FALSE.booleanValue();
      case 19: return "" + new Character('a') + new Character('a').hashCode() + new Character('a').charValue() + new Character('a').equals(new Integer(97));
      case 20: return "" + describe("aZ5 \u00df\u00d7\u00c0\u00ff\u0416\u4e2d");
      case 21: return "" + Character.digit('f', 16) + " " + Character.digit('G', 16) + " " + Character.digit('1', 1) + " " + Character.digit('-', 36);
      case 22: return "" + Float.floatToIntBits(zero / zero) + " " + Float.intBitsToFloat(1) + " " + Double.doubleToLongBits(zero / zero) + " " + Double.longBitsToDouble(1L);
      case 23: return "" + new Float(zero / zero).equals(new Float(Float.NaN)) + new Double(zero).equals(new Double(-zero)) + new Float(1f).equals(new Double(1));
      case 24: return "" + new Float(0.1).hashCode() + " " + new Double(0.1).hashCode() + " " + new Float(0.1).doubleValue() + " " + new Double(0.1).floatValue();
      case 25: return "" + HUGE.byteValue() + " " + HUGE.shortValue() + " " + HUGE.intValue() + " " + HUGE.longValue() + " " + new Float(-200.9f).byteValue() + new Float(Float.NaN).longValue();
      case 26: return "" + Float.isNaN(zero / zero) + Double.isNaN(zero) + Float.isInfinite(-1 / zero) + Double.isInfinite(zero) + HUGE.isInfinite() + HUGE.isNaN();
      case 27: return "" + Math.abs(Integer.MIN_VALUE) + " " + Math.abs(Long.MIN_VALUE) + " " + Math.abs(-5L) + Math.abs(-zero) + Math.abs(-2.5);
      case 28: return "" + Math.max(1, -2) + Math.max(1L, 2L) + Math.max(-zero, zero) + Math.max(1, Double.NaN);
      case 29: return "" + Math.min(1, -2) + Math.min(1L, 2L) + Math.min(-zero, zero) + Math.min(1, Double.NaN);
      case 30: return "" + Math.ceil(-0.5) + " " + Math.floor(-0.5) + " " + Math.sqrt(2) + " " + Math.sqrt(-1) + " " + Math.toRadians(180) + " " + Math.toDegrees(Math.PI / 2);
      case 31: return "" + Math.sin(1) + " " + Math.cos(1) + " " + Math.tan(0.5) + " " + Math.asin(1) + " " + Math.acos(-1) + " " + Math.atan(1) + " " + Math.atan2(-1, 0);
      default: return null;
    }
  }

  public static void main(String[] arguments) throws Exception {
    String result = "";
    for (int number = 0; result != null; number++) {
      try {
        result = attempt(number);
      } catch (IndexOutOfBoundsException error) {
        result = "out of bounds";
      } catch (Exception error) {
        result = error.getClass().getName();
      }
      if (result != null) System.out.println(number + ": " + result);
    }
  }
}
