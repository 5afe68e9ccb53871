import java.util.Random;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** A night's sky, and three ridges that pass at their own speeds. Sizes are in the art's pixels. */
final class Backdrop {
  /** For each night: the top of the sky, the horizon, and the nearest trees. */
  private static final int[][] COLOURS = {
    {0x2a1a5e, 0xffa05a, 0x3a1f52},
    {0x141446, 0xd8609a, 0x221a48},
    {0x06122e, 0x48b0a0, 0x0e2a40},
    {0x28408c, 0xffd8a0, 0x34386c},
  };
  private static final int OPAQUE = 0xff000000, STARLIGHT = 0xfff4e0, MOONLIGHT = 0xfff0c8;
  private static final int BANDS = 12, MOON_RADIUS = 10, PIXELS_A_STAR = 170;
  private static final int RIDGES = 3, RIDGE_WIDTH = 160, RIDGE_HEIGHT = 64, PINE_WIDTH = 10;

  private final Art art;
  private final int top, horizon, trees;
  private final Random random;
  private final Image sky;
  private final Image[] ridges = new Image[RIDGES];

  Backdrop(Art art, int night, int width, int height) {
    this.art = art;
    top = COLOURS[night][0];
    horizon = COLOURS[night][1];
    trees = COLOURS[night][2];
    random = new Random(night);
    sky = paintSky(width / art.zoom + 1, height / art.zoom + 1);
    for (int i = 0; i < RIDGES; i++) ridges[i] = paintRidge(i);
  }

  private Image paintSky(int width, int height) {
    int[] pixels = new int[width * height];
    int glowY = height - RIDGE_HEIGHT * 5 / 8;
    for (int i = 0; i < pixels.length; i++) {
      int x = i % width, y = i / width;
      int band = Math.min(BANDS, (y + (x + y) % 2 * 2) * BANDS / glowY);
      int colour = Art.mix(top, horizon, band * band, BANDS * BANDS);
      if (band < BANDS * 2 / 3 && random.nextInt(PIXELS_A_STAR) == 0) {
        colour = Art.mix(colour, STARLIGHT, 1 + random.nextInt(3), 4);
      }
      pixels[i] = OPAQUE | moonlit(colour, x - width + MOON_RADIUS * 3 / 2, y - height * 3 / 10);
    }
    return art.enlarge(pixels, width);
  }

  private static int moonlit(int colour, int x, int y) {
    int distance = (int) Math.sqrt(x * x + y * y + MOON_RADIUS / 2);
    if (distance >= MOON_RADIUS) {
      return Art.mix(colour, MOONLIGHT, Math.max(0, 3 - (distance - MOON_RADIUS) / 4), 20);
    }
    boolean isShaded = (x - 3) * (x - 3) + (y + 2) * (y + 2) > MOON_RADIUS * MOON_RADIUS;
    return isShaded ? Art.mix(MOONLIGHT, colour, 1, 5) : MOONLIGHT;
  }

  /** The farthest is bare mountains, and the others have pines. Each fades into mist below. */
  private Image paintRidge(int nearness) {
    int[] pixels = new int[RIDGE_WIDTH * RIDGE_HEIGHT];
    int colour = Art.mix(Art.mix(horizon, top, 1, 3), trees, 1 + 2 * nearness, 5);
    int tip = 0;
    for (int x = 0; x < RIDGE_WIDTH; x++) {
      if (x % PINE_WIDTH == 0) tip = random.nextInt(6 + 4 * nearness);
      int pine = tip + Math.abs(x % PINE_WIDTH - PINE_WIDTH / 2) * 3;
      int peaks = Math.abs(x % 80 - 40) / 2 + Math.abs(x % 32 - 16) / 2;
      int hills = 6 + nearness * 11 + Level.wave(x + 50 * nearness, RIDGE_WIDTH, 4);
      for (int y = nearness == 0 ? peaks : hills + pine; y < RIDGE_HEIGHT; y++) {
        pixels[y * RIDGE_WIDTH + x] = OPAQUE | Art.mix(colour, horizon, y / 6, 44 + 40 * nearness);
      }
    }
    return art.enlarge(pixels, RIDGE_WIDTH);
  }

  void paint(Graphics g, int scroll) {
    g.drawImage(sky, 0, 0, 0);
    int width = RIDGE_WIDTH * art.zoom, bottom = sky.getHeight();
    for (int i = 0; i < RIDGES; i++) {
      for (int x = -(scroll >> RIDGES - i) % width; x < sky.getWidth(); x += width) {
        g.drawImage(ridges[i], x, bottom, Graphics.LEFT | Graphics.BOTTOM);
      }
    }
  }
}
