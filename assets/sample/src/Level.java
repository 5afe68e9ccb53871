import java.io.IOException;
import java.io.InputStream;

/** One night's map. Places are in units, of which a tile has 128; y grows downwards. */
final class Level {
  static final String[] NAMES = {"Amber Meadow", "Toadstool Wood", "Bat Marsh", "First Light"};
  static final int COUNT = NAMES.length;
  static final int TILE = 128;
  static final int ROWS = 12;
  static final char AIR = ' ', EARTH = '#', PLANK = '=', WATER = '~', THORNS = '^';
  static final char FIREFLY = 'o', TOADSTOOL = 'm', BEETLE = 'b', BAT = 'v';
  static final char LANTERN = 'L', LIT_LANTERN = 'l', DEN = 'D';
  private static final int MOST_COLUMNS = 256;

  final int number;
  int columns;
  int fireflies;
  private final char[][] tiles = new char[ROWS][MOST_COLUMNS];

  Level(int number) {
    this.number = number;
    String text = read("/" + (number + 1) + ".txt") + "\n";
    int start = 0;
    for (int end; (end = text.indexOf("\n\n", start)) >= 0; start = end + 2) {
      addStretch(text.substring(start, end));
    }
  }

  private String read(String name) {
    StringBuffer text = new StringBuffer();
    try {
      InputStream in = getClass().getResourceAsStream(name);
      for (int letter; (letter = in.read()) >= 0; ) text.append((char) letter);
      in.close();
    } catch (IOException error) {
      throw new RuntimeException("Cannot read " + name);
    }
    return text.toString();
  }

  /** A stretch stands on the bottom row, and is as long as its last line. */
  private void addStretch(String lines) {
    int row = ROWS - 1;
    for (int end = lines.length(); end > 0; row--) {
      int start = lines.lastIndexOf('\n', end - 1) + 1;
      for (int i = start; i < end; i++) {
        set(columns + i - start, row, lines.charAt(i));
        if (lines.charAt(i) == FIREFLY) fireflies++;
      }
      end = start - 1;
    }
    columns += lines.length() - lines.lastIndexOf('\n') - 1;
  }

  /** Past its edges the map goes on as it ended, under an open sky. */
  char at(int column, int row) {
    if (row < 0) return AIR;
    return tiles[Math.min(row, ROWS - 1)][Math.max(0, Math.min(column, columns - 1))];
  }

  void set(int column, int row, char tile) {
    tiles[row][column] = tile;
  }

  /** The y of the earth's surface. */
  int groundAt(int column) {
    int row = 0;
    while (row < ROWS && at(column, row) != EARTH) row++;
    return row * TILE;
  }

  /** The middle of what belongs to a tile: beetles pace, and bats bob. */
  static int xOf(char tile, int column, int time) {
    return column * TILE + TILE / 2 + (tile == BEETLE ? wave(time, 80, TILE * 3 / 4) : 0);
  }

  static int yOf(char tile, int row, int time) {
    return row * TILE + TILE / 2 + (tile == BAT ? wave(time, 60, TILE / 2) : 0);
  }

  static int wave(int time, int period, int reach) {
    return (int) (reach * Math.sin(2 * Math.PI * (time % period) / period));
  }
}
