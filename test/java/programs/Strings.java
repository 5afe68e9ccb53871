/** Every member of String, at and past its bounds. */
public class Strings {
  static final String WORD = "Mississippi";
  static final String NONE = null;
  static final String LONG = repeat("ab", 50) + "c";
  static final char[] CHARS = {'x', 'y', 'z'};

  static String repeat(String text, int times) {
    return times == 0 ? "" : text.concat(repeat(text, times - 1));
  }

  static String copied(int start, int end, int at) {
    char[] chars = {'.', '.', '.', '.'};
    WORD.getChars(start, end, chars, at);
    return new String(chars);
  }

  /** Null after the last. */
  static String attempt(int number) throws Exception {
    switch (number) {
      case 0: return "" + new String() + new String(WORD) + new String(CHARS) + new String(CHARS, 1, 2) + new String(new StringBuffer("b"));
      case 1: return "" + new String(CHARS, 2, Integer.MAX_VALUE);
      case 2: return "" + new String(NONE);
      case 3: return "" + WORD.length() + WORD.charAt(0) + WORD.charAt(10);
      case 4: return "" + WORD.charAt(11);
      case 5: return "" + WORD.charAt(-1);
      case 6: return "" + copied(1, 3, 1);
      case 7: return "" + copied(1, 5, 1);
      case 8: return "" + copied(3, 1, 0);
      case 9: return "" + new String(WORD.toCharArray());
      case 10: return "" + WORD.equals(new String(WORD)) + WORD.equals(null) + WORD.equals(new StringBuffer(WORD)) + WORD.equals("mississippi");
      case 11: return "" + WORD.equalsIgnoreCase("MISSISSIPPI") + WORD.equalsIgnoreCase(null) + "\u0416\u00e9".equalsIgnoreCase("\u0436\u00c9") + "\u00df".equalsIgnoreCase("SS");
      case 12: return "" + WORD.compareTo("Miss") + " " + WORD.compareTo("Mist") + " " + "".compareTo("") + " " + "\uffff".compareTo("a");
      case 13: return "" + WORD.compareTo(NONE);
      case 14: return "" + WORD.regionMatches(true, 1, "xISS", 1, 3) + WORD.regionMatches(false, 1, "xISS", 1, 3) + WORD.regionMatches(false, 9, "pie", 0, 3);
      case 15: return "" + WORD.regionMatches(false, 1, "x", 0, -5) + WORD.regionMatches(false, -1, "x", 0, 0) + WORD.regionMatches(false, 1, "is", 1, Integer.MAX_VALUE);
      case 16: return "" + WORD.startsWith("Mi") + WORD.startsWith("ss", 2) + WORD.startsWith("M", -1) + WORD.startsWith("", 11) + WORD.startsWith("", 12);
      case 17: return "" + WORD.endsWith("pi") + WORD.endsWith("") + "i".endsWith(WORD);
      case 18: return "" + WORD.hashCode() + " " + "".hashCode() + " " + LONG.hashCode() + " " + LONG.hashCode();
      case 19: return "" + WORD.indexOf('s') + " " + WORD.indexOf('s', 4) + " " + WORD.indexOf('M', -9) + " " + WORD.indexOf(0x10000 + 's') + " " + WORD.indexOf('i', 99);
      case 20: return "" + WORD.lastIndexOf('s') + " " + WORD.lastIndexOf('s', 4) + " " + WORD.lastIndexOf('M', -1) + " " + WORD.lastIndexOf('i', 99) + " " + WORD.lastIndexOf(-1);
      case 21: return "" + WORD.indexOf("ssi") + " " + WORD.indexOf("ssi", 3) + " " + WORD.indexOf("", 99) + " " + WORD.indexOf("x");
      case 22: return "" + LONG.indexOf(repeat("ab", 30) + "c") + " " + LONG.indexOf(repeat("ab", 30), 3) + " " + LONG.indexOf(repeat("ab", 30) + "d");
      case 23: return "" + WORD.substring(4) + WORD.substring(11) + WORD.substring(1, 3) + (WORD.substring(0) == WORD);
      case 24: return "" + WORD.substring(12);
      case 25: return "" + WORD.substring(3, 2);
      case 26: return "" + WORD.concat("!") + (WORD.concat("") == WORD);
      case 27: return "" + WORD.replace('s', '$') + (WORD.replace('x', 'y') == WORD);
      case 28: return "" + WORD.toUpperCase() + WORD.toLowerCase() + "\u0416\u00c9x".toLowerCase() + "\u0436\u00e9\u4e2d".toUpperCase();
      case 29: return "" + "\0\t a b\n\u00a0 \r".trim() + "  ".trim() + (WORD.trim() == WORD);
      case 30: return "" + (WORD.toString() == WORD) + (new String(WORD).intern() == WORD) + (new String(WORD) == WORD) + (String.valueOf((Object) WORD) == WORD);
      case 31: return "" + String.valueOf((Object) null) + String.valueOf(CHARS) + String.valueOf(CHARS, 3, 0) + String.valueOf(true) + String.valueOf('c');
      case 32: return "" + String.valueOf(-1) + String.valueOf(Long.MIN_VALUE) + String.valueOf(0.1f) + String.valueOf(0.1);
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
