import javax.microedition.lcdui.Graphics;

/** Draws a run: the backdrop, the level, the fox and the sparks. */
final class Scene {
  private static final int TILE = Level.TILE, UNITS_A_PIXEL = 16;
  private static final int STANDING = Graphics.HCENTER | Graphics.BOTTOM;
  private static final int DEEP = 0x1c2c64, SHALLOW = 0x3c68b0, FOAM = 0xb8e0ff;
  private static final String[] STRIDE = {"run1", "run2", "run3", "run2"};

  final Sparks sparks = new Sparks();
  private final Art art;
  private final Fox fox;
  private final Backdrop backdrop;
  private final int width, height, tile, floorY;

  Scene(Art art, Fox fox, int width, int height) {
    this.art = art;
    this.fox = fox;
    this.width = width;
    this.height = height;
    tile = pixels(TILE);
    floorY = height - Math.max(tile, (height - Level.ROWS * tile) / 3);
    backdrop = new Backdrop(art, fox.level.number, width, floorY - tile / 2);
  }

  int pixels(int units) {
    return units * art.zoom / UNITS_A_PIXEL;
  }

  void paint(Graphics g, int frame, boolean isRunning, boolean showsFox) {
    int scroll = Math.max(0, pixels(fox.x) - width / 5), top = floorY - Level.ROWS * tile;
    backdrop.paint(g, scroll);
    g.translate(-scroll, top);
    for (int column = scroll / tile - 2; column <= (scroll + width) / tile + 2; column++) {
      for (int row = 0; row * tile < height - top; row++) paintTile(g, column, row, frame);
    }
    if (showsFox) stand(g, poseOf(frame, isRunning), fox.x - TILE * 3 / 8, fox.y);
    sparks.paint(g, this);
    g.translate(scroll, -top);
  }

  private String poseOf(int frame, boolean isRunning) {
    if (fox.isOnGround) return isRunning ? STRIDE[frame / 3 % STRIDE.length] : "sit";
    if (fox.hasSpun && fox.fall < 0) return "curl";
    return fox.fall < 0 ? "run1" : "run3";
  }

  private void paintTile(Graphics g, int column, int row, int frame) {
    char kind = fox.level.at(column, row);
    if (kind <= Level.AIR) return;
    boolean isSurface = fox.level.at(column, row - 1) != kind;
    int x = Level.xOf(kind, column, fox.time), y = Level.yOf(kind, row, fox.time) + TILE / 2;
    int beat = 1 + frame / 8 % 2;
    switch (kind) {
      case Level.EARTH:
        stand(g, isSurface ? "turf" : (column * 7 + row * 3) % 5 == 0 ? "stones" : "earth", x, y);
        if (isSurface && column * column % 7 < 2) stand(g, "grass", x, y - TILE);
        break;
      case Level.WATER:
        paintWater(g, column, row, frame, isSurface);
        break;
      case Level.FIREFLY:
        stand(g, "firefly", x, y + Level.wave(frame + column * 6, 40, TILE / 6));
        break;
      case Level.PLANK: stand(g, "plank", x, y); break;
      case Level.THORNS: stand(g, "thorns", x, y); break;
      case Level.TOADSTOOL: stand(g, "toadstool", x, y); break;
      case Level.BEETLE: stand(g, "beetle" + beat, x, y); break;
      case Level.BAT: stand(g, "bat" + beat, x, y); break;
      case Level.LANTERN: stand(g, "lantern", x, y); break;
      case Level.LIT_LANTERN: stand(g, "lit", x, y); break;
      case Level.DEN: stand(g, "den", x, y); break;
    }
  }

  private void paintWater(Graphics g, int column, int row, int frame, boolean isSurface) {
    int x = column * tile, y = row * tile, depth = Math.min(row - Level.ROWS + 1, 3);
    int sway = Level.wave(frame + Math.abs(column * 17 + row * 29), 70, tile / 4);
    int gap = isSurface ? tile / 3 : 0;
    int colour = Art.mix(SHALLOW, DEEP, depth, 3);
    g.setColor(colour);
    g.fillRect(x, y + gap, tile, tile - gap);
    g.setColor(Art.mix(colour, FOAM, 1, isSurface ? 1 : 6));
    g.fillRect(x + tile / 4 + sway, y + tile / 3, tile / 2, art.zoom);
  }

  private void stand(Graphics g, String name, int x, int y) {
    g.drawImage(art.get(name), pixels(x), pixels(y), STANDING);
  }
}
