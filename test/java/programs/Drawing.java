import java.io.*;
import javax.microedition.lcdui.*;

public class Drawing {
  static final int WHITE = 0xffffffff, INK = 0xff123456;
  static Image page, dot;
  static Graphics g;

  static void check(String what, boolean isRight) {
    if (!isRight) System.out.println("FAIL " + what);
  }

  static int pixel(Image image, int x, int y) {
    int[] one = new int[1];
    image.getRGB(one, 0, 1, x, y, 1, 1);
    return one[0];
  }

  static void newPage(int width, int height) {
    page = Image.createImage(width, height);
    g = page.getGraphics();
    g.setColor(0x123456);
  }

  static void expect(String what, String art) {
    StringBuffer seen = new StringBuffer();
    for (int y = 0; y < page.getHeight(); y++) {
      for (int x = 0; x < page.getWidth(); x++) seen.append(pixel(page, x, y) == WHITE ? '.' : '#');
      seen.append(' ');
    }
    check(what + ": " + seen, seen.toString().trim().equals(art));
  }

  static void loading() throws Exception {
    byte[] file = new byte[200];
    int length = Drawing.class.getResourceAsStream("/dot.png").read(file, 3, 197);
    final InputStream inner = new ByteArrayInputStream(file, 3, length);
    InputStream own = new InputStream() {
      public int read() throws IOException {
        return inner.read();
      }
    };
    dot = Image.createImage("/dot.png");
    Image[] images = {dot, Image.createImage("dot.png"), Image.createImage(file, 3, length), Image.createImage(own)};
    for (int i = 0; i < file.length; i++) file[i] = 0;
    for (int i = 0; i < images.length; i++) {
      check("size " + i, images[i].getWidth() == 8 && !images[i].isMutable());
      check("pixels " + i, pixel(images[i], 0, 0) == INK && pixel(images[i], 1, 0) >>> 24 == 0);
    }
    check("turned copy", pixel(Image.createImage(dot, 0, 0, 3, 2, 5), 1, 0) == INK);
    newPage(1, 1);
    Image copy = Image.createImage(page);
    g.fillRect(0, 0, 1, 1);
    check("a copy stays as it was", pixel(copy, 0, 0) == WHITE && pixel(page, 0, 0) == INK);
    int[] argb = {0x80112233};
    check("with alpha", pixel(Image.createRGBImage(argb, 1, 1, true), 0, 0) == 0x80112233);
    check("without", pixel(Image.createRGBImage(argb, 1, 1, false), 0, 0) == 0xff112233);
  }

  static void state() {
    newPage(5, 3);
    check("colour", g.getColor() == 0x123456 && g.getRedComponent() == 0x12 && g.getBlueComponent() == 0x56);
    g.setGrayScale(201);
    check("grey", g.getGrayScale() == 201 && g.getColor() == 0xc9c9c9);
    g.setClip(1, 0, 3, 2);
    g.translate(2, 1);
    check("the clip stays put", g.getClipX() == -1 && g.getClipY() == -1 && g.getClipWidth() == 3);
    g.clipRect(0, -9, Integer.MAX_VALUE, Integer.MAX_VALUE);
    g.fillRect(-9, -9, Integer.MAX_VALUE, Integer.MAX_VALUE);
    expect("clip", "..##. ..##. .....");
    g.setFont(null);
    check("font", g.getFont() == Font.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, Font.SIZE_MEDIUM));
  }

  static void pictures() {
    Image block = Image.createRGBImage(new int[6], 3, 2, false);
    newPage(5, 4);
    g.drawImage(block, 2, 2, Graphics.HCENTER | Graphics.VCENTER);
    expect("centred", "..... .###. .###. .....");
    newPage(5, 4);
    g.drawRegion(block, 0, 0, 3, 2, 5, 5, 4, Graphics.RIGHT | Graphics.BOTTOM);
    expect("anchored once turned", "..... ...## ...## ...##");
    newPage(3, 2);
    g.drawRGB(new int[] {INK, 0, 0, 0, INK}, 3, -3, 1, 0, 2, 2, true);
    expect("rows upwards", "..# .#.");
    newPage(5, 1);
    g.drawLine(0, 0, 0, 0);
    g.translate(1, 0);
    g.copyArea(-1, 0, 4, 1, 0, 0, 0);
    expect("overlapping copy", "##...");
  }

  static void text() {
    Font font = Font.getDefaultFont();
    int width = font.stringWidth("Hi");
    char[] chars = {'-', 'H', 'i'};
    check("widths", width == font.charWidth('H') + font.charWidth('i') && width == font.charsWidth(chars, 1, 2));
    int[] first = null;
    for (int way = 0; way < 3; way++) {
      newPage(width, font.getHeight());
      if (way == 0) g.drawString("Hi", 0, 0, 0);
      if (way == 1) g.drawSubstring("-Hi-", 1, 2, width, font.getHeight(), Graphics.RIGHT | Graphics.BOTTOM);
      if (way == 2) g.drawChars(chars, 1, 2, width / 2, font.getBaselinePosition(), Graphics.HCENTER | Graphics.BASELINE);
      int[] pixels = new int[width * font.getHeight()];
      page.getRGB(pixels, 0, width, 0, 0, width, font.getHeight());
      if (first == null) first = pixels;
      for (int i = 0; i < pixels.length; i++) check("anchor " + way, pixels[i] == first[i]);
      check("ink " + way, pixel(page, 0, font.getBaselinePosition() - 1) == INK);
    }
  }

  static String thrownBy(int attempt) {
    try {
      switch (attempt) {
        case 0: g.setColor(0, 256, 0); break;
        case 1: g.setStrokeStyle(2); break;
        case 2: g.drawString("", 0, 0, Graphics.LEFT | Graphics.VCENTER); break;
        case 3: g.drawImage(dot, 0, 0, Graphics.LEFT | Graphics.BASELINE); break;
        case 4: g.drawImage(dot, 0, 0, Graphics.LEFT | Graphics.RIGHT); break;
        case 5: g.drawRegion(dot, 1, 0, Integer.MAX_VALUE, 1, 0, 0, 0, 0); break;
        case 6: g.drawRegion(dot, 0, 0, 1, 1, 8, 0, 0, 0); break;
        case 7: g.drawRegion(page, 0, 0, 1, 1, 0, 0, 0, 0); break;
        case 8: g.copyArea(-1, 0, 1, 1, 0, 0, 0); break;
        case 9: Image.createImage(0, 1); break;
        case 10: Image.createImage(new byte[9], 0, 9); break;
        case 11: dot.getRGB(new int[9], 0, 1, 0, 0, 2, 2); break;
        case 12: Font.getFont(0, 8, 0); break;
        case 13: g.drawRGB(new int[4], 0, Integer.MIN_VALUE, 0, 0, 1, 3, false); break;
        case 14: Image.createRGBImage(new int[1], 65536, 65536, false); break;
        case 15: g.drawChars(new char[1], 1, Integer.MAX_VALUE, 0, 0, 0); break;
        case 16: g.drawSubstring("a", 1, 1, 0, 0, 0); break;
        case 17: Image.createImage("/Drawing.class"); break;
        case 18: Image.createImage("/absent.png"); break;
        case 19: dot.getGraphics(); break;
        case 20: Image.createImage(65536, 65536); break;
      }
      return "nothing";
    } catch (Throwable error) {
      return error.getClass().getName();
    }
  }

  static void expectThrown(int first, int last, String name) {
    for (int i = first; i <= last; i++) check("attempt " + i, thrownBy(i).endsWith("." + name));
  }

  public static void main(String[] arguments) throws Exception {
    loading();
    state();
    pictures();
    text();
    expectThrown(0, 12, "IllegalArgumentException");
    expectThrown(13, 15, "ArrayIndexOutOfBoundsException");
    expectThrown(16, 16, "StringIndexOutOfBoundsException");
    expectThrown(17, 18, "IOException");
    expectThrown(19, 19, "IllegalStateException");
    expectThrown(20, 20, "OutOfMemoryError");
    System.out.println("done");
  }
}
