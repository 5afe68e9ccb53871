import java.util.Hashtable;
import java.util.Vector;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** The bench's kernels. Right chooses the next, and # runs it, prints its sum and quits. */
public class Kernels extends MIDlet {
  protected void startApp() {
    Display.getDisplay(this).setCurrent(new Canvas() {
      int chosen;

      protected void paint(Graphics g) {}

      protected void keyPressed(int key) {
        if (getGameAction(key) == RIGHT) chosen++;
        if (key != KEY_POUND) return;
        System.out.println(Work.run(chosen));
        notifyDestroyed();
      }
    });
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}
}

/** On a desktop Java: prints a kernel's sum and its milliseconds. */
class Desktop {
  public static void main(String[] args) {
    long start = System.currentTimeMillis();
    int sum = Work.run(Integer.parseInt(args[0]));
    System.out.println(sum + " " + (System.currentTimeMillis() - start));
  }
}

class Work {
  static final int[] ROUNDS = {220, 260, 1500, 900, 3600, 500, 1900, 800, 330, 500, 700, 400};

  /** An even choice calls its kernel once a round. The odd one after it makes one call of them all. */
  static int run(int choice) {
    int kernel = choice / 2;
    if (choice % 2 == 1) return call(kernel, ROUNDS[kernel]);
    int sum = 0;
    for (int round = 0; round < ROUNDS[kernel]; round++) sum = 31 * sum + call(kernel, 1);
    return sum;
  }

  static int call(int kernel, int rounds) {
    switch (kernel) {
      case 0: return Pixels.blend(rounds);
      case 1: return Queens.search(rounds);
      case 2: return Fixed.iterate(rounds);
      case 3: return Seeds.stir(rounds);
      case 4: return Actors.update(rounds);
      case 5: return Words.count(rounds);
      case 6: return Bodies.orbit(rounds);
      case 7: return Interpreter.execute(rounds);
      case 8: return Life.live(rounds);
      case 9: return Sorting.sort(rounds);
      case 10: return Packing.pack(rounds);
      default: return Trees.grow(rounds);
    }
  }
}

class Pixels {
  static final int[] screen = new int[176 * 208];
  static final int[] sprite = new int[176 * 208];

  static {
    for (int i = 0; i < sprite.length; i++) sprite[i] = i * 0x9e3779b1;
  }

  static int blend(int rounds) {
    int[] to = screen, from = sprite;
    int sum = 0;
    while (rounds-- > 0) {
      for (int i = 0; i < to.length; i++) {
        int over = from[i], under = to[i], alpha = over >>> 24, rest = 256 - alpha;
        int redBlue = ((over & 0xff00ff) * alpha + (under & 0xff00ff) * rest) >>> 8 & 0xff00ff;
        int green = ((over & 0xff00) * alpha + (under & 0xff00) * rest) >>> 8 & 0xff00;
        sum += to[i] = 0xff000000 | redBlue | green;
      }
    }
    return sum;
  }
}

class Queens {
  static final int SIZE = 8;
  static final boolean[] columns = new boolean[SIZE];
  static final boolean[] rising = new boolean[2 * SIZE], falling = new boolean[2 * SIZE];

  static int place(int row) {
    if (row == SIZE) return 1;
    int found = 0;
    for (int column = 0; column < SIZE; column++) {
      if (columns[column] || rising[row + column] || falling[row - column + SIZE]) continue;
      columns[column] = rising[row + column] = falling[row - column + SIZE] = true;
      found += place(row + 1);
      columns[column] = rising[row + column] = falling[row - column + SIZE] = false;
    }
    return found;
  }

  static int search(int rounds) {
    int found = 0;
    for (rounds *= 4; rounds > 0; rounds--) found += place(0);
    return found;
  }
}

/** The Mandelbrot set in 16.16. */
class Fixed {
  static final int ONE = 1 << 16;

  static int times(int a, int b) {
    return (int) ((long) a * b >> 16);
  }

  static int over(int a, int b) {
    return (int) (((long) a << 16) / b);
  }

  static int iterate(int rounds) {
    int sum = 0;
    while (rounds-- > 0) {
      for (int point = 0; point < 256; point++) {
        int across = over(point % 16 - 11, 5), down = over(point / 16 - 8, 7), x = 0, y = 0;
        for (int step = 0; step < 32 && times(x, x) + times(y, y) < 4 * ONE; step++) {
          int next = times(x, x) - times(y, y) + across;
          y = 2 * times(x, y) + down;
          sum += x = next;
        }
      }
    }
    return sum;
  }
}

/** All 64 bits of a long: in a field, an array and a result. */
class Seeds {
  static final long[] table = new long[64];
  static long seed = 88172645463325252L;

  static long next() {
    long x = seed;
    x ^= x << 13;
    x ^= x >>> 7;
    return seed = x ^ x << 17;
  }

  static int stir(int rounds) {
    long hash = 0;
    while (rounds-- > 0) {
      for (int i = 0; i < 4000; i++) {
        hash = (hash ^ table[i & 63]) * 0x100000001b3L;
        table[i & 63] += next();
        if (hash < 0) hash = -hash;
      }
    }
    return (int) (hash ^ hash >>> 32);
  }
}

interface Actor {
  void move();

  int distanceTo(Point point);
}

class Point {
  int x, y;

  Point(int x, int y) {
    this.x = x;
    this.y = y;
  }
}

abstract class Mover extends Point implements Actor {
  Mover(int place) {
    super(place * 7 % 176, place * 13 % 208);
  }

  public int distanceTo(Point point) {
    return Math.abs(x - point.x) + Math.abs(y - point.y);
  }
}

class Walker extends Mover {
  Walker(int place) { super(place); }

  public void move() { x = (x + 1) % 176; }
}

class Faller extends Mover {
  Faller(int place) { super(place); }

  public void move() { y = (y + 3) % 208; }
}

class Bouncer extends Mover {
  int speed = 2;

  Bouncer(int place) { super(place); }

  public void move() {
    x += speed;
    if (x < 0 || x > 175) speed = -speed;
  }
}

class Actors {
  static final Actor[] all = new Actor[600];

  static {
    for (int i = 0; i < all.length; i += 3) {
      all[i] = new Walker(i);
      all[i + 1] = new Faller(i);
      all[i + 2] = new Bouncer(i);
    }
  }

  static int update(int rounds) {
    int sum = 0;
    while (rounds-- > 0) {
      for (int i = 0; i < all.length; i++) {
        all[i].move();
        sum += all[i].distanceTo(new Point(i, sum & 127));
        if (all[i] instanceof Bouncer) sum += ((Bouncer) all[i]).speed;
      }
    }
    return sum;
  }
}

class Words {
  static int count(int rounds) {
    int sum = 0;
    while (rounds-- > 0) {
      Hashtable counts = new Hashtable();
      Vector order = new Vector();
      for (int i = 0; i < 400; i++) {
        String word = new StringBuffer("level").append(i * i % 97).append('_').toString();
        Integer count = (Integer) counts.get(word);
        if (count == null) order.addElement(word);
        counts.put(word, new Integer(count == null ? 1 : count.intValue() + 1));
      }
      for (int i = 0; i < order.size(); i++) {
        String word = (String) order.elementAt(i);
        sum += Integer.parseInt(word.substring(5, word.indexOf('_')));
        for (int at = 0; at < word.length(); at++) sum = 31 * sum + word.charAt(at);
      }
    }
    return sum;
  }
}

class Bodies {
  static final Bodies[] all = new Bodies[48];
  float x, y, speedX, speedY;

  static {
    for (int i = 0; i < all.length; i++) {
      all[i] = new Bodies();
      all[i].x = i * 37 % 101;
      all[i].y = i * 53 % 103;
    }
  }

  static int orbit(int rounds) {
    while (rounds-- > 0) {
      for (int i = 0; i < all.length; i++) {
        Bodies body = all[i];
        for (int j = 0; j < all.length; j++) {
          float dx = all[j].x - body.x, dy = all[j].y - body.y, square = dx * dx + dy * dy + 1;
          float pull = (float) (0.1 / (square * Math.sqrt(square)));
          body.speedX += dx * pull;
          body.speedY += dy * pull;
        }
        body.x += body.speedX;
        body.y += body.speedY;
      }
    }
    return (int) (1000 * all[0].x);
  }
}

/** A stack machine, as games' scripts have. */
class Interpreter {
  static final byte PUSH = 0, LOAD = 1, STORE = 2, ADD = 3, TIMES = 4, MIX = 5, COPY = 6, LOOP = 7, END = 8;
  static final byte[] script = {
    PUSH, 40, PUSH, 40, TIMES, STORE, 0,
    LOAD, 1, PUSH, 33, TIMES, LOAD, 0, MIX, STORE, 1,
    LOAD, 0, PUSH, -1, ADD, COPY, STORE, 0, LOOP, 7, END,
  };

  static int execute(int rounds) {
    int[] stack = new int[8], variables = new int[2];
    int top = 0, at = 0;
    while (rounds > 0) {
      switch (script[at++]) {
        case PUSH: stack[top++] = script[at++]; break;
        case LOAD: stack[top++] = variables[script[at++]]; break;
        case STORE: variables[script[at++]] = stack[--top]; break;
        case ADD: top--; stack[top - 1] += stack[top]; break;
        case TIMES: top--; stack[top - 1] *= stack[top]; break;
        case MIX: top--; stack[top - 1] ^= stack[top]; break;
        case COPY: stack[top] = stack[top - 1]; top++; break;
        case LOOP: at = stack[--top] != 0 ? script[at] : at + 1; break;
        default: at = 0; rounds--;
      }
    }
    return variables[1];
  }
}

class Life {
  static final int SIDE = 96;
  static byte[][] cells = new byte[SIDE][SIDE], spare = new byte[SIDE][SIDE];

  static {
    for (int i = 0; i < SIDE * SIDE; i++) cells[i / SIDE][i % SIDE] = (byte) (i * i / 7 % 3 & 1);
  }

  static int live(int rounds) {
    int sum = 0;
    while (rounds-- > 0) {
      for (int y = 1; y < SIDE - 1; y++) {
        for (int x = 1; x < SIDE - 1; x++) {
          int near = cells[y - 1][x - 1] + cells[y - 1][x] + cells[y - 1][x + 1] + cells[y][x - 1]
              + cells[y][x + 1] + cells[y + 1][x - 1] + cells[y + 1][x] + cells[y + 1][x + 1];
          sum += spare[y][x] = (byte) (near == 3 || near + cells[y][x] == 3 ? 1 : 0);
        }
      }
      byte[][] last = cells;
      cells = spare;
      spare = last;
    }
    return sum;
  }
}

class Sorting {
  static final short[] depths = new short[1500];
  static int seed = 1;

  static int sort(int rounds) {
    int sum = 0;
    while (rounds-- > 0) {
      for (int i = 0; i < depths.length; i++) depths[i] = (short) ((seed = seed * 69069 + 1) >> 16);
      for (int gap = 364; gap > 0; gap /= 3) {
        for (int i = gap; i < depths.length; i++) {
          short depth = depths[i];
          int at = i;
          for (; at >= gap && depths[at - gap] > depth; at -= gap) depths[at] = depths[at - gap];
          depths[at] = depth;
        }
      }
      sum += depths[700];
    }
    return sum;
  }
}

/** Run lengths and a CRC, as in a game's own loader of pictures. */
class Packing {
  static final int[] crcs = new int[256];
  static final byte[] plain = new byte[8000], packed = new byte[16000];

  static {
    for (int i = 0; i < 256; i++) {
      crcs[i] = i;
      for (int bit = 0; bit < 8; bit++) crcs[i] = crcs[i] >>> 1 ^ (crcs[i] & 1) * 0xedb88320;
    }
    for (int i = 0; i < plain.length; i++) plain[i] = (byte) (i * i / 9000);
  }

  static int pack(int rounds) {
    int crc = -1;
    while (rounds-- > 0) {
      int size = 0;
      for (int at = 0, run; at < plain.length; at += run) {
        for (run = 1; run < 127 && at + run < plain.length && plain[at + run] == plain[at]; ) run++;
        packed[size++] = (byte) run;
        packed[size++] = plain[at];
      }
      for (int at = 0; at < size; at++) crc = crcs[(crc ^ packed[at]) & 255] ^ crc >>> 8;
    }
    return crc;
  }
}

/** Allocation and recursion. */
class Trees {
  final Trees left, right;

  Trees(int depth) {
    left = depth > 0 ? new Trees(depth - 1) : null;
    right = depth > 0 ? new Trees(depth - 1) : null;
  }

  int size() {
    return left == null ? 1 : 1 + left.size() + right.size();
  }

  static int grow(int rounds) {
    int sum = 0;
    while (rounds-- > 0) sum += new Trees(12).size();
    return sum;
  }
}
