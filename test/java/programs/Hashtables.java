import java.util.*;

/** Hashtable's order, with keys that run code and a subclass that watches it grow. */
public class Hashtables {
  static void say(String text) {
    System.out.println(text);
  }

  static class Key {
    final int number;

    Key(int number) {
      this.number = number;
    }

    public int hashCode() {
      Thread.yield();
      if (number == 666) throw new IllegalStateException();
      return number % 5 * -77777777;
    }

    public boolean equals(Object other) {
      Thread.yield();
      return other instanceof Key && ((Key) other).number == number;
    }

    public String toString() {
      return "k" + number;
    }
  }

  static class Watched extends Hashtable {
    Watched(int capacity) {
      super(capacity);
    }

    protected void rehash() {
      say("rehash at " + size());
      Thread.yield();
      super.rehash();
    }
  }

  static String list(Enumeration all) {
    StringBuffer text = new StringBuffer();
    while (all.hasMoreElements()) text.append(all.nextElement()).append(' ');
    return text.toString();
  }

  static void misuse(Hashtable table, int way) {
    switch (way) {
      case 0: table.put(null, "x"); break;
      case 1: table.put("x", null); break;
      case 2: table.get(null); break;
      case 3: table.remove(null); break;
      case 4: table.contains(null); break;
      case 5: table.containsKey(null); break;
      case 6: table.keys().nextElement(); break;
      case 7: table.put(new Key(666), "x"); break;
      case 8: new Hashtable(-1); break;
      case 9: new Hashtable(Integer.MAX_VALUE); break;
    }
  }

  public static void main(String[] args) throws Exception {
    Hashtable[] tables = {new Hashtable(), new Hashtable(0), new Hashtable(100), new Watched(2)};
    for (int at = 0; at < tables.length; at++) {
      Hashtable table = tables[at];
      for (int number = 0; number < 12; number++) {
        table.put("name" + number * 7, new Key(number));
        table.put(new Integer(number * -13), "i" + number);
        table.put(new Key(number), new Long(number));
      }
      say(table.put(new Key(3), "again") + " " + table.remove(new Key(8)) + " " + table.remove("none"));
      say(table.get("name14") + " " + table.get(new Integer(-26)) + " " + table.get(new Long(-26)));
      say(table.contains(new Key(9)) + " " + table.contains("no") + " " + table.containsKey(new Key(8)));
      say(table.size() + " " + list(table.keys()));
      say(list(table.elements()));
      say(table.toString());
      for (Enumeration keys = table.keys(); keys.hasMoreElements(); ) {
        Object key = keys.nextElement();
        if (!(key instanceof Key)) table.remove(key);
      }
      say(table.size() + " " + table);
      table.clear();
      say(table.isEmpty() + " " + table);
    }

    final Hashtable shared = new Hashtable();
    for (int way = 0; way <= 9; way++) {
      try {
        misuse(shared, way);
        say(way + " passed");
      } catch (Throwable thrown) {
        say(way + " " + thrown.getClass().getName());
      }
    }
    shared.put(args, "by identity");
    say(shared.get(new Object()) + " " + shared.remove(args));

    // Each key yields in the middle of a put, and yet none is there twice.
    Thread[] threads = new Thread[3];
    for (int at = 0; at < threads.length; at++) {
      threads[at] = new Thread() {
        public void run() {
          for (int number = 0; number < 12; number++) shared.put(new Key(number), "x");
        }
      };
      threads[at].start();
    }
    for (int at = 0; at < threads.length; at++) threads[at].join();
    say(shared.size() + " keys");
  }
}
