import javax.microedition.lcdui.*;
import javax.microedition.lcdui.game.*;

public class Layers {
  /** Two frames of 3 by 2. */
  static final Image FRAMES = imageOf(6, "a..bbb" + "aa...b");
  /** Two tiles of 2 by 2. */
  static final Image TILES = imageOf(4, "ccd." + "cc..");

  static void check(String what, boolean isRight) {
    if (!isRight) System.out.println("FAIL " + what);
  }

  /** A letter is its own colour, and a dot is clear. */
  static Image imageOf(int width, String art) {
    int[] argb = new int[art.length()];
    for (int i = 0; i < argb.length; i++) argb[i] = art.charAt(i) == '.' ? 0 : 0xff000000 | art.charAt(i);
    return Image.createRGBImage(argb, width, argb.length / width, true);
  }

  static void expect(String what, Object painter, String art) {
    int width = art.indexOf(' '), height = (art.length() + 1) / (width + 1);
    Image page = Image.createImage(width, height);
    Graphics g = page.getGraphics();
    if (painter instanceof Layer) ((Layer) painter).paint(g);
    else ((LayerManager) painter).paint(g, 1, 0);
    check(what + " leaves g as it was", g.getTranslateX() == 0 && g.getClipWidth() == width);
    StringBuffer seen = new StringBuffer();
    int[] row = new int[width];
    for (int y = 0; y < height; y++) {
      page.getRGB(row, 0, width, 0, y, width, 1);
      for (int x = 0; x < width; x++) seen.append(row[x] == -1 ? '.' : (char) row[x]);
      seen.append(' ');
    }
    check(what + ": " + seen, seen.toString().trim().equals(art));
  }

  static void frames() {
    Sprite sprite = new Sprite(FRAMES, 3, 2) {};
    sprite.prevFrame();
    expect("the last frame", sprite, "bbb ..b");
    int[] sequence = {1, 1, 0};
    sprite.setFrameSequence(sequence);
    sequence[2] = 1;
    check("a sequence starts again", sprite.getFrame() == 0 && sprite.getFrameSequenceLength() == 3);
    sprite.setFrame(2);
    Sprite copy = new Sprite(sprite);
    sprite.nextFrame();
    expect("a copy", copy, "a.. aa.");
    copy.setImage(FRAMES, 2, 2);
    check("more frames keep the sequence", copy.getFrame() == 2 && copy.getRawFrameCount() == 3);
    copy.setImage(FRAMES, 6, 2);
    check("fewer drop it", copy.getFrame() == 0 && copy.getFrameSequenceLength() == 1 && copy.getWidth() == 6);
  }

  static void transforms() {
    Sprite sprite = new Sprite(FRAMES, 3, 2);
    sprite.defineReferencePixel(1, 1);
    sprite.setRefPixelPosition(2, 1);
    expect("placed", sprite, ".a.. .aa. ....");
    sprite.setTransform(Sprite.TRANS_ROT90);
    expect("turned", sprite, "..aa ..a. ....");
    check("its bounds", sprite.getX() == 2 && sprite.getY() == 0 && sprite.getWidth() == 2 && sprite.getHeight() == 3);
    sprite.setTransform(Sprite.TRANS_MIRROR_ROT180);
    expect("upside down", sprite, ".... .aa. .a..");
    sprite.setImage(TILES, 1, 1);
    check("the reference stays", sprite.getRefPixelX() == 2 && sprite.getRefPixelY() == 1);
  }

  static void collisions() {
    Sprite one = new Sprite(FRAMES, 3, 2), other = new Sprite(FRAMES, 3, 2);
    other.setPosition(2, 0);
    check("boxes meet", one.collidesWith(other, false) && !one.collidesWith(other, true));
    one.setTransform(Sprite.TRANS_MIRROR);
    one.setPosition(0, 0);
    check("pixels meet", one.collidesWith(other, true) && one.collidesWith(FRAMES, 2, 1, true));
    one.defineCollisionRectangle(1, 0, 9, 2);
    check("the box is mirrored", !one.collidesWith(other, false) && one.collidesWith(TILES, -9, 0, false));
    check("beyond the frame is clear", !one.collidesWith(TILES, -4, 0, true));
    other.move(-1, 0);
    other.setVisible(false);
    check("hidden", !one.collidesWith(other, false) && !other.collidesWith(one, false));
  }

  static void tiles() {
    TiledLayer map = new TiledLayer(3, 2, TILES, 2, 2);
    int water = map.createAnimatedTile(1);
    map.fillCells(0, 0, 2, 1, 2);
    map.setCell(2, 1, water);
    map.setPosition(-1, 0);
    expect("tiles", map, ".d... ..... ...cc ...cc");
    map.setAnimatedTile(water, 2);
    expect("animated", map, ".d... ..... ...d. .....");
    check("cells", water == -1 && map.getCell(2, 1) == -1 && map.getAnimatedTile(-1) == 2 && map.getWidth() == 6);

    Sprite dot = new Sprite(imageOf(1, "e"));
    check("a clear pixel of a tile", dot.collidesWith(map, false) && !dot.collidesWith(map, true));
    dot.setPosition(3, 1);
    check("an empty cell", !dot.collidesWith(map, false));
    dot.setPosition(3, 2);
    check("an animated tile", dot.collidesWith(map, true));

    LayerManager layers = new LayerManager();
    layers.append(dot);
    layers.append(map);
    layers.setViewWindow(2, 0, 2, 3);
    expect("the first is in front", layers, ".... .... ..e.");
    layers.append(dot);
    check("added once", layers.getSize() == 2 && layers.getLayerAt(1) == dot);
    expect("and now behind", layers, ".... .... ..d.");

    map.setStaticTileSet(TILES, 4, 2);
    check("fewer tiles clear it", map.getCell(0, 0) == 0 && map.getWidth() == 12);
  }

  static String thrownBy(int attempt) {
    Sprite sprite = new Sprite(FRAMES, 3, 2);
    TiledLayer map = new TiledLayer(3, 2, TILES, 2, 2);
    try {
      switch (attempt) {
        case 0: new Sprite(FRAMES, 4, 2); break;
        case 1: sprite.setFrameSequence(new int[0]); break;
        case 2: sprite.setTransform(-1); break;
        case 3: map.fillCells(0, 0, -1, 1, 0); break;
        case 4: new LayerManager().setViewWindow(0, 0, -1, 0); break;
        case 5: sprite.setFrame(2); break;
        case 6: map.setCell(0, 0, 3); break;
        case 7: map.setCell(0, 0, -1); break;
        case 8: map.getCell(3, 0); break;
        case 9: map.getAnimatedTile(0); break;
        case 10: new LayerManager().insert(sprite, 1); break;
        case 11: sprite.setFrameSequence(new int[] {2}); break;
        case 12: new TiledLayer(65536, 65536, TILES, 2, 2); break;
      }
      return "nothing";
    } catch (Throwable error) {
      return error.getClass().getName();
    }
  }

  static void expectThrown(int first, int last, String name) {
    for (int i = first; i <= last; i++) check("attempt " + i, thrownBy(i).endsWith("." + name));
  }

  public static void main(String[] arguments) {
    frames();
    transforms();
    collisions();
    tiles();
    expectThrown(0, 4, "IllegalArgumentException");
    expectThrown(5, 10, "IndexOutOfBoundsException");
    expectThrown(11, 11, "ArrayIndexOutOfBoundsException");
    expectThrown(12, 12, "OutOfMemoryError");
    System.out.println("done");
  }
}
