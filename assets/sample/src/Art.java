import java.util.Hashtable;
import javax.microedition.lcdui.Image;

/** The drawings, enlarged for the screen by a whole number. */
final class Art {
  final int zoom;
  private final Hashtable images = new Hashtable();

  Art(int zoom) {
    this.zoom = zoom;
  }

  Image get(String name) {
    if (!images.containsKey(name)) images.put(name, load(name));
    return (Image) images.get(name);
  }

  private Image load(String name) {
    try {
      Image small = Image.createImage("/" + name + ".png");
      int width = small.getWidth(), height = small.getHeight();
      int[] pixels = new int[width * height];
      small.getRGB(pixels, 0, width, 0, 0, width, height);
      return enlarge(pixels, width);
    } catch (Exception error) {
      throw new RuntimeException("Cannot read " + name);
    }
  }

  Image enlarge(int[] pixels, int width) {
    int[] large = new int[pixels.length * zoom * zoom];
    int largeWidth = width * zoom;
    for (int i = 0; i < large.length; i++) {
      large[i] = pixels[i / largeWidth / zoom * width + i % largeWidth / zoom];
    }
    return Image.createRGBImage(large, largeWidth, large.length / largeWidth, true);
  }

  /** The colour that is `part` of `whole` of the way from one to another. */
  static int mix(int from, int to, int part, int whole) {
    int colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int start = from >> shift & 0xff, end = to >> shift & 0xff;
      colour |= start + (end - start) * part / whole << shift;
    }
    return colour;
  }
}
