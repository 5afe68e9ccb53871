/** StringBuffer under seeded random edits, both while it is short and once it is long. */
public class Buffers {
  static final char[] CHARS = {'x', 'y', '\u4e2d'};
  static int seed = 1;

  static int random(int bound) {
    seed = seed * 1103515245 + 12345;
    return (seed >>> 8) % bound;
  }

  /** Now and then out of bounds. */
  static int index(StringBuffer buffer) {
    return random(buffer.length() + 3) - 1;
  }

  public String toString() {
    return "<" + random(100) + ">";
  }

  static void edit(StringBuffer buffer) {
    int at = index(buffer);
    switch (random(12)) {
      case 0: buffer.append(at).append(true).append('c').append(-1L).append(0.5f).append(1e-9); break;
      case 1: buffer.append(new Buffers()).append((Object) null).append((String) null); break;
      case 2: buffer.append(CHARS).append(CHARS, 1, random(4)); break;
      case 3: buffer.insert(at, 7).insert(at, false).insert(at, 'c').insert(at, 8L).insert(at, 1f).insert(at, 2.0); break;
      case 4: buffer.insert(at, new Buffers()).insert(at, (String) null).insert(at, CHARS); break;
      case 5: buffer.delete(at, at + random(9) - 1); break;
      case 6: buffer.deleteCharAt(at); break;
      case 7: buffer.setCharAt(at, buffer.charAt(index(buffer))); break;
      case 8: buffer.setLength(buffer.length() + random(12) - 8); break;
      case 9: buffer.reverse(); break;
      case 10: buffer.append((Object) buffer.toString()); break;
      default:
        char[] chars = new char[4];
        buffer.getChars(at, at + 3, chars, random(3));
        buffer.append(chars);
    }
  }

  public static void main(String[] arguments) {
    for (int round = 0; round < 20; round++) {
      StringBuffer buffer = new StringBuffer(round);
      for (int step = 0; step < 2 * round; step++) {
        try {
          edit(buffer);
        } catch (IndexOutOfBoundsException error) {
          System.out.print("! ");
        }
        System.out.print(buffer.toString().hashCode() % 1000 + " ");
      }
      System.out.println(buffer.length());
    }

    StringBuffer buffer = new StringBuffer("abc");
    System.out.println(buffer.capacity() + " " + new StringBuffer().capacity());
    buffer.ensureCapacity(20);
    buffer.ensureCapacity(-1);
    System.out.println(buffer.capacity());
    for (int count = 0; count < 12; count++) buffer.append(buffer.toString());
    System.out.println(buffer.length() + " " + buffer.toString().hashCode());
  }
}
