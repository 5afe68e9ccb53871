import java.io.InputStream;
import java.lang.ref.WeakReference;

/** Class, and the parts of System that any Java has. */
public class Classes {
  static class Late {
    static {
      System.out.println("initialising");
    }

    public Late() {
      System.out.println("constructing");
    }

    public String toString() {
      return "late" + 1;
    }
  }

  static String resource(String name) throws Exception {
    InputStream in = new Classes().getClass().getResourceAsStream(name);
    return in == null ? "none" : "" + (char) in.read();
  }

  static String shifted(int from, int to, int count) {
    char[] chars = "abcdefghijklmnopqrstuvwxyz0123456789ABCD".toCharArray();
    System.arraycopy(chars, from, chars, to, count);
    return new String(chars) + " ";
  }

  static String copy(Object source, Object target) {
    System.arraycopy(source, 0, target, 0, 1);
    return "copied";
  }

  static String copyUntilMisfit() {
    String[] texts = {"x", "y", "z", "w"};
    try {
      System.arraycopy(new Object[] {"a", null, new Object(), "b"}, 0, texts, 0, 4);
      return "copied";
    } catch (ArrayStoreException error) {
      return texts[0] + texts[1] + texts[2] + texts[3];
    }
  }

  static WeakReference garbage() {
    return new WeakReference(new Object());
  }

  static String weakly() {
    Object held = new Object();
    WeakReference kept = new WeakReference(held);
    WeakReference lost = garbage();
    System.gc();
    String before = (kept.get() == held) + " " + lost.get();
    kept.clear();
    return before + " " + kept.get();
  }

  /** Null after the last. */
  static String attempt(int number) throws Exception {
    switch (number) {
      case 0: return "" + Class.forName("Classes$Late");
      case 1: return "" + Class.forName("Classes$Late").newInstance();
      case 2: return "" + Class.forName("java.lang.Runnable") + Class.forName("java.lang.Runnable").isInterface();
      case 3: return "" + Class.forName("[[Ljava.lang.String;").getName() + Class.forName("[I").isArray() + "".getClass().isArray();
      case 4: return "" + Class.forName("Absent");
      case 5: return "" + Class.forName("java/lang/String");
      case 6: return "" + Class.forName("");
      case 7: return "" + Class.forName("[LAbsent;");
      case 8: return "" + Class.forName("[X");
      case 9: return "" + Class.forName(null);
      case 10: return "" + Class.forName("java.lang.Runnable").newInstance();
      case 11: return "" + Class.forName("java.lang.Integer").newInstance();
      case 12: return "" + Class.forName("[I").newInstance();
      case 13: return "" + Class.forName("java.lang.Throwable").newInstance();
      case 14: return "" + Class.forName("java.lang.Object").isInstance(new int[0]) + "".getClass().isInstance(null) + "".getClass().isInstance(new Object());
      case 15: return "" + new Object[0].getClass().isAssignableFrom(new String[0].getClass()) + "".getClass().isAssignableFrom(new Object().getClass());
      case 16: return "" + "".getClass().isAssignableFrom(null);
      case 17: return "" + resource("notes/a.txt") + resource("/notes/a.txt") + resource("absent.txt");
      case 18: return "" + shifted(0, 1, 5) + shifted(1, 0, 5) + shifted(0, 2, 38) + shifted(2, 0, 38) + shifted(40, 40, 0);
      case 19: return "" + shifted(1, 0, 40);
      case 20: return "" + shifted(0, 0, -1);
      case 21: return "" + shifted(Integer.MAX_VALUE, 0, 2);
      case 22: return "" + copy(new int[1], new long[1]);
      case 23: return "" + copy(new byte[1], new boolean[1]);
      case 24: return "" + copy(new Object[1], new int[1]);
      case 25: return "" + copy("a", "b");
      case 26: return "" + copy(null, new int[1]);
      case 27: return "" + copy(new long[1], new long[1]) + copy(new String[] {"a"}, new Object[1]);
      case 28: return "" + copyUntilMisfit();
      case 29: return "" + System.identityHashCode(null) + System.getProperty("no.such.property") + (Runtime.getRuntime() == Runtime.getRuntime());
      case 30: return "" + System.getProperty("");
      case 31: return "" + System.getProperty(null);
      case 32: return "" + weakly();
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
