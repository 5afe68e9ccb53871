/** Where a phone's java.lang is not a computer's. */
public class PhoneLang {
  static class Hidden {
    private Hidden() {}
  }

  static class Single {
    private Single() {}

    static Object make() throws Exception {
      return Class.forName("PhoneLang$Single").newInstance();
    }
  }

  static void check(String what, boolean isRight) {
    System.out.println((isRight ? "ok " : "FAIL ") + what);
  }

  static void attempt(int number) throws Exception {
    switch (number) {
      case 0: System.exit(0); break;
      case 1: Runtime.getRuntime().exit(0); break;
      case 2: Integer.parseInt("+1"); break;
      case 3: new StringBuffer(Integer.MAX_VALUE); break;
      case 4: new StringBuffer().setLength(Integer.MAX_VALUE); break;
      case 5: new StringBuffer().ensureCapacity(Integer.MAX_VALUE); break;
      case 6: new StringBuffer("ab").insert(3, 'c'); break;
      default: Class.forName("PhoneLang$Hidden").newInstance();
    }
  }

  static void checkThrows(int number, String name) {
    String thrown = null;
    try {
      attempt(number);
    } catch (Throwable error) {
      thrown = error.getClass().getName();
    }
    check(number + " throws " + name, ("java.lang." + name).equals(thrown));
  }

  public static void main(String[] arguments) throws Exception {
    String[] thrown = {
      "SecurityException", "SecurityException", "NumberFormatException",
      "OutOfMemoryError", "OutOfMemoryError", "OutOfMemoryError",
      "ArrayIndexOutOfBoundsException", "IllegalAccessException",
    };
    for (int number = 0; number < thrown.length; number++) checkThrows(number, thrown[number]);
    check("a class reaches its own private constructor", Single.make() instanceof Single);

    Class midlet = Class.forName("javax.microedition.midlet.MIDlet");
    String[] names = {"data/a.txt", "./data//a.txt", "\\data\\a.txt", "/../data/x/../a.txt", "../../../data/a.txt"};
    for (int at = 0; at < names.length; at++) check(names[at], midlet.getResourceAsStream(names[at]) != null);
    check("the root is no file", midlet.getResourceAsStream("/") == null);

    Runtime runtime = Runtime.getRuntime();
    long free = runtime.freeMemory();
    byte[] taken = new byte[1000];
    check("memory is taken", runtime.freeMemory() <= free - taken.length && free <= runtime.totalMemory());

    int readings = 0;
    for (long end = System.currentTimeMillis() + 2; System.currentTimeMillis() < end; ) readings++;
    check("watching the clock lets time pass", readings <= 100);
    System.out.println("done");
  }
}
