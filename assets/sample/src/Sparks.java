import java.util.Random;
import javax.microedition.lcdui.Graphics;

/** Embers, dust and splashes, in the level's units. The newest takes the oldest one's place. */
final class Sparks {
  static final int GOLD = 0xffe066, EMBER = 0xffa84a, WHITE = 0xfff4e0, VIOLET = 0xc9a0ff;
  private static final int MOST = 96, LIFE = 18;

  private final int[] xs = new int[MOST], ys = new int[MOST];
  private final int[] speedsX = new int[MOST], speedsY = new int[MOST];
  private final int[] lives = new int[MOST], colours = new int[MOST];
  private final Random random = new Random(0);
  private int next;

  void burst(int x, int y, int count, int speed, int colour) {
    for (; count > 0; count--, next = (next + 1) % MOST) {
      xs[next] = x;
      ys[next] = y;
      speedsX[next] = random.nextInt(2 * speed) - speed;
      speedsY[next] = random.nextInt(2 * speed) - speed - LIFE / 2;
      lives[next] = LIFE - random.nextInt(LIFE / 3);
      colours[next] = colour;
    }
  }

  void step() {
    for (int i = 0; i < MOST; i++) {
      if (lives[i] == 0) continue;
      lives[i]--;
      xs[i] += speedsX[i];
      ys[i] += speedsY[i]++;
    }
  }

  void paint(Graphics g, Scene scene) {
    for (int i = 0; i < MOST; i++) {
      if (lives[i] == 0) continue;
      int size = 1 + scene.pixels(2 * lives[i]) * 2 / 3;
      g.setColor(colours[i]);
      g.fillRect(scene.pixels(xs[i]), scene.pixels(ys[i]), size, size);
    }
  }
}
