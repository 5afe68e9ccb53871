/** Compiled with jsr/ret. */
public class Finally {
  static StringBuffer log = new StringBuffer();

  static long nested(int way) {
    long kept = way * 1000000000000L;
    for (int i = 0; i < 3; i++) {
      try {
        try {
          if (way == 0) return kept;
          if (way == 1) continue;
          if (way == 2) break;
          if (way == 3) throw new IllegalStateException("three");
          String only = "x" + i;
          log.append(only);
        } finally {
          for (int j = 0; j < 2; j++) log.append('a');
          try {
            if (way == 4) throw new RuntimeException("four");
          } finally {
            log.append('b');
          }
        }
      } catch (IllegalStateException e) {
        log.append(e.getMessage());
      } finally {
        log.append('c');
        if (way == 5) return -kept;
      }
    }
    synchronized (log) {
      return kept + 1;
    }
  }

  public static void main(String[] args) {
    for (int way = 0; way < 7; way++) {
      try {
        log.append(nested(way));
      } catch (RuntimeException e) {
        log.append(e);
      }
      System.out.println(log.toString());
      log.setLength(0);
    }
  }
}
