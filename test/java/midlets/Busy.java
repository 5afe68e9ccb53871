import javax.microedition.lcdui.*;
import javax.microedition.lcdui.game.*;
import javax.microedition.midlet.MIDlet;

/** The bench's drawing. Right chooses the next scene, and up gives it alpha. Each covers the screen once. */
public class Busy extends MIDlet {
  protected void startApp() {
    Display.getDisplay(this).setCurrent(new Scenes());
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean isUnconditional) {}
}

class Scenes extends Canvas {
  static final int TILE = 16, OPAQUE = 0, MASKED = 1, BLENDED = 2;
  static final String WORDS = "Score 0123450 Lives 3 The quick brown fox jumps over a lazy dog";

  final int width, height;
  final Image[] backdrops = new Image[3], sheets = new Image[3];
  final TiledLayer[] layers = new TiledLayer[3];
  final int[] rows;
  int scene, coverage, frame;

  Scenes() {
    setFullScreenMode(true);
    width = getWidth();
    height = getHeight();
    rows = pixels(width, height, BLENDED);
    for (int kind = OPAQUE; kind <= BLENDED; kind++) {
      backdrops[kind] = Image.createRGBImage(pixels(width, height, kind), width, height, true);
      sheets[kind] = Image.createRGBImage(pixels(8 * TILE, 2 * TILE, kind), 8 * TILE, 2 * TILE, true);
      layers[kind] = new TiledLayer(64, 64, sheets[kind], TILE, TILE);
      for (int at = 0; at < 64 * 64; at++) layers[kind].setCell(at % 64, at / 64, 1 + at * 7 % 16);
    }
  }

  static int[] pixels(int width, int height, int coverage) {
    int[] argb = new int[width * height];
    for (int at = 0; at < argb.length; at++) {
      int x = at % width % TILE - 8, y = at / width % TILE - 8, far = x * x + y * y;
      int alpha = coverage == BLENDED ? 254 - far : coverage == MASKED && far > 56 ? 0 : 255;
      argb[at] = alpha << 24 | at * 0x10307 & 0xffffff;
    }
    return argb;
  }

  protected void keyPressed(int key) {
    if (getGameAction(key) == RIGHT) scene++;
    if (getGameAction(key) == UP) coverage = BLENDED;
    System.out.print('.');
  }

  protected void paint(Graphics g) {
    frame++;
    switch (scene) {
      case 0: g.drawImage(backdrops[coverage], 0, 0, 0); break;
      case 1: regions(g); break;
      case 2: g.drawRGB(rows, 0, width, 0, 0, width, height, coverage == BLENDED); break;
      case 3: scroll(g, layers[coverage]); break;
      case 4: fills(g); break;
      case 5: text(g, height); break;
      default: game(g);
    }
    repaint();
  }

  void regions(Graphics g) {
    for (int y = 0; y < height; y += TILE)
      for (int x = 0; x < width; x += TILE)
        g.drawRegion(sheets[coverage], x % 128, 0, TILE, TILE, (frame + y / TILE) % 8, x, y, 0);
  }

  void scroll(Graphics g, TiledLayer layer) {
    layer.setPosition(-(frame % 300), -(frame % 200));
    layer.paint(g);
  }

  void fills(Graphics g) {
    for (int y = 0; y < height; y += TILE) {
      for (int x = 0; x < width; x += TILE) {
        g.setColor(frame * x + y);
        if (y % 64 == 0) g.fillArc(x, y, TILE, TILE, 0, 360);
        else if (y % 64 == 16) g.fillTriangle(x, y, x + TILE, y, x, y + TILE);
        else g.fillRect(x, y, TILE, TILE);
      }
    }
  }

  void text(Graphics g, int bottom) {
    g.setColor(frame);
    for (int y = 0; y < bottom; y += g.getFont().getHeight()) g.drawString(WORDS, -(y % 7), y, 0);
  }

  /** Two layers of tiles, 80 sprites, 100 sparks, a translucent bar and two lines of text. */
  void game(Graphics g) {
    scroll(g, layers[OPAQUE]);
    g.setClip(0, height / 2, width, height);
    scroll(g, layers[MASKED]);
    g.setClip(0, 0, width, height);
    for (int i = 0; i < 80; i++) {
      int x = (i * 37 + frame) % width, y = (i * 53 + 2 * frame) % height;
      g.drawRegion(sheets[i % 8 == 0 ? BLENDED : MASKED], i % 4 * 32, 0, 24, 24, i % 8, x, y, 0);
    }
    for (int i = 0; i < 100; i++) {
      g.setColor(i * 0x20301);
      g.fillRect((i * 91 + 3 * frame) % width, (i * 17 + frame) % height, 3, 3);
    }
    g.drawRGB(rows, 0, width, 0, 0, width, 36, true);
    text(g, 2 * g.getFont().getHeight());
  }
}
