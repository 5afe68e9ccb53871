import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Everything that is drawn over the scene: the title, the tally, notices and soft keys. */
final class Captions {
  private static final int INK = 0x1a1028, MARGIN = 4;
  private static final int CENTRED = Graphics.TOP | Graphics.HCENTER;
  private static final int LEFT = Graphics.TOP | Graphics.LEFT, RIGHT = Graphics.TOP | Graphics.RIGHT;
  private static final Font PLAIN = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, Font.SIZE_SMALL);
  private static final Font BOLD = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_MEDIUM);

  private final Art art;
  private final int width, height, noticeY;

  Captions(Art art, int width, int height) {
    this.art = art;
    this.width = width;
    this.height = height;
    noticeY = height / 4;
  }

  void title(Graphics g) {
    Image logo = art.get("logo");
    g.drawImage(logo, width / 2, noticeY - 2 * MARGIN, Graphics.HCENTER | Graphics.BOTTOM);
  }

  void tally(Graphics g, Fox fox) {
    int step = art.get("heart").getWidth() + art.zoom, y = 2 * MARGIN;
    for (int life = 0; life < Fox.LIVES; life++) {
      g.drawImage(art.get(life < fox.lives ? "heart" : "lost"), MARGIN + life * step, y, LEFT);
    }
    write(g, BOLD, Sparks.GOLD, "" + fox.score, width - MARGIN, y - 2, RIGHT);
    int left = width / 3, way = fox.x / Level.TILE * left / fox.level.columns;
    g.setColor(INK);
    g.fillRect(left, y + 2 * art.zoom, left, 2 * art.zoom);
    g.setColor(Sparks.EMBER);
    g.fillRect(left, y + 2 * art.zoom, way, 2 * art.zoom);
  }

  void notice(Graphics g, String heading, String first, String second) {
    int y = noticeY + BOLD.getHeight() + MARGIN;
    write(g, BOLD, Sparks.GOLD, heading, width / 2, noticeY, CENTRED);
    write(g, PLAIN, Sparks.WHITE, first, width / 2, y, CENTRED);
    write(g, PLAIN, Sparks.WHITE, second, width / 2, y + PLAIN.getHeight() + 2, CENTRED);
  }

  void softKeys(Graphics g, String left, String right) {
    int y = height - BOLD.getHeight() - 1;
    write(g, BOLD, Sparks.WHITE, left, MARGIN, y, LEFT);
    write(g, BOLD, Sparks.WHITE, right, width - MARGIN, y, RIGHT);
  }

  boolean isOnHeading(int y) {
    return Math.abs(y - noticeY - BOLD.getHeight() / 2) < BOLD.getHeight();
  }

  boolean isOnSoftKeys(int y) {
    return y >= height - BOLD.getHeight() - 2 * MARGIN;
  }

  /** With an outline, to be read against the moon. */
  private static void write(Graphics g, Font font, int colour, String text, int x, int y, int anchor) {
    g.setFont(font);
    g.setColor(INK);
    for (int i = 0; i < 9; i++) g.drawString(text, x + i % 3 - 1, y + i / 3 - 1, anchor);
    g.setColor(colour);
    g.drawString(text, x, y, anchor);
  }
}
