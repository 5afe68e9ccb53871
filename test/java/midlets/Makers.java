import com.nokia.mid.sound.*;
import com.nokia.mid.ui.*;
import com.siemens.mp.game.ExtendedImage;
import com.siemens.mp.game.GraphicObjectManager;
import com.siemens.mp.game.MelodyComposer;
import com.siemens.mp.game.TiledBackground;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;
import mmpp.media.phrase.*;
import mmpp.microedition.lcdui.GraphicsX;

/** Each digit tries some of the makers' classes, and says what came of it. */
public class Makers extends MIDlet implements SoundListener, com.siemens.mp.media.PlayerListener {
  static final int[] LETTERS = {0xff00000a, 0xff00000b, 0xff00000c, 0xff00000d, 0xff00000e, 0xff00000f};

  static void say(String text) {
    System.out.println(text);
  }

  /** A digit for each pixel's blue, with slashes between the rows. */
  static String blues(Image image, int width, int height) {
    int[] pixels = new int[width * height];
    image.getRGB(pixels, 0, width, 0, 0, width, height);
    StringBuffer text = new StringBuffer();
    for (int at = 0; at < pixels.length; at++) {
      if (at > 0 && at % width == 0) text.append('/');
      text.append(Integer.toHexString(pixels[at] & 0xf));
    }
    return text.toString();
  }

  static DirectGraphics directOn(Image image) {
    return DirectUtils.getDirectGraphics(image.getGraphics());
  }

  static void manipulate() {
    int[] ways = {0, 90, 180, 270, 0x2000, 0x4000, 0x2000 | 90};
    for (int at = 0; at < ways.length; at++) {
      Image image = Image.createImage(3, 3);
      directOn(image).drawPixels(LETTERS, true, 0, 3, 0, 0, 3, 2, ways[at], 8888);
      boolean isTurned = (ways[at] & 0x1ff) % 180 != 0;
      say(blues(image, isTurned ? 2 : 3, isTurned ? 3 : 2));
    }
  }

  static void convert() {
    Image image = DirectUtils.createImage(8, 8, 0);
    DirectGraphics direct = directOn(image);
    direct.drawPixels(new int[] {0xffff8800}, false, 0, 1, 0, 0, 1, 1, 0, 888);
    int[] formats = {4444, 444, 555, 1555, 565};
    short[] shorts = new short[1];
    for (int at = 0; at < formats.length; at++) {
      direct.getPixels(shorts, 0, 1, 0, 0, 1, 1, formats[at]);
      say(Integer.toHexString(shorts[0] & 0xffff));
    }
    Image bits = Image.createImage(8, 8);
    directOn(bits).drawPixels(new byte[] {(byte) 0xc1}, new byte[] {0x7f}, 0, 8, 0, 0, 8, 1, 0, 1);
    say(blues(bits, 8, 1));
    directOn(bits).drawPixels(new byte[] {5}, null, 0, 1, 0, 0, 1, 4, 0, -1);
    say(blues(bits, 1, 4));
    int[] pixel = new int[1];
    direct.getPixels(pixel, 0, 1, 7, 7, 1, 1, 8888);
    say("clear " + pixel[0]);
    direct = directOn(bits);
    direct.fillPolygon(new int[] {2, 8, 8, 2}, 0, new int[] {2, 2, 8, 8}, 0, 4, 0x80000000);
    direct.getPixels(pixel, 0, 1, 4, 4, 1, 1, 888);
    say("half " + ((pixel[0] & 0xff) + 4) / 8);
  }

  public void soundStateChanged(Sound sound, int event) {
    say("sound " + event + " " + sound.getState());
  }

  public void playerUpdate(com.siemens.mp.media.Player player, String event, Object data) {
    say(event);
  }

  void ring() {
    Sound first = new Sound(440, 100L);
    first.play(0);
    Sound second = new Sound(880, 100L);
    second.setSoundListener(this);
    second.play(1);
    say("first " + first.getState());
  }

  static void compose() {
    Image image = Image.createImage(8, 2);
    GraphicObjectManager manager = new GraphicObjectManager();
    TiledBackground tiles = new TiledBackground(new byte[8], null, new byte[] {2, 1}, 2, 1);
    tiles.setPositionInMap(-10, 0);
    manager.addObject(tiles);
    com.siemens.mp.game.Sprite sprite =
        new com.siemens.mp.game.Sprite(new byte[] {0, (byte) 0xff}, 0, 8, 1, new byte[] {0, 3}, 0, 2);
    sprite.setFrame(1);
    sprite.setPosition(0, 1);
    manager.addObject(sprite);
    ExtendedImage extended = new ExtendedImage(image);
    manager.paint(extended, 0, 0);
    say(blues(image, 8, 2) + " " + extended.getPixel(0, 0));
    Image arrow = com.siemens.mp.ui.Image.createImageFromBitmap(new byte[] {(byte) 0x80}, 4, 1);
    com.siemens.mp.ui.Image.mirrorImageHorizontally(arrow);
    say(blues(arrow, 4, 1));
    com.siemens.mp.color_game.LayerManager layers = new com.siemens.mp.color_game.LayerManager();
    layers.append(new com.siemens.mp.color_game.Sprite(arrow));
    say("layer " + layers.getLayerAt(0).getWidth());
  }

  static void file() throws Exception {
    com.siemens.mp.io.File file = new com.siemens.mp.io.File();
    int open = file.open("score");
    file.seek(open, file.length(open));
    file.write(open, new byte[] {7}, 0, 1);
    say("length " + file.length(open));
    file.close(open);
  }

  void playAsSiemens() throws Exception {
    com.siemens.mp.media.Player player =
        com.siemens.mp.media.Manager.createPlayer(new java.io.ByteArrayInputStream(new byte[] {-2, 1, 69, 4}), null);
    player.addPlayerListener(this);
    player.start();
    say("level " + ((com.siemens.mp.media.control.VolumeControl) player.getControl("VolumeControl")).setLevel(500));
    new MelodyComposer(new int[] {21, 4, 61, 2}, 120).getMelody().play();
  }

  static void drawAsLg() {
    GraphicsX g = (GraphicsX) Image.createImage(4, 1).getGraphics();
    g.setColor(0x0000ff);
    g.setAlpha(64);
    g.fillRect(0, 0, 1, 1);
    g.setXORMode(0x00ff00);
    g.fillRect(1, 0, 2, 1);
    g.drawLine(2, 0, 2, 0);
    g.setPixel(3, 0, 0x123456);
    for (int x = 0; x < 4; x++) say(Integer.toHexString(g.getPixel(x, 0)));
  }

  static void playAsLg() {
    final PhraseTrack track = PhrasePlayer.getPlayer().getTrack();
    track.setPhraseData(new PhraseData(new byte[] {-2, 1, 60, 2}));
    track.setPhraseTrackListener(new PhraseTrackListener() {
      public void eventNotify(int number, int event) {
        say(event + " " + track.getState());
      }
    });
    track.play(2);
  }

  static void ask() {
    say(System.getProperty("microedition.platform"));
    say(mmpp.lang.MathFP.toString(mmpp.lang.MathFP.sqrt(mmpp.lang.MathFP.parseFP("6.25"))));
    say("roots " + javax.microedition.io.file.FileSystemRegistry.listRoots().hasMoreElements());
    say("sms " + com.samsung.util.SMS.isSupported());
    say(new javax.bluetooth.UUID(0x1101L).toString());
    try {
      javax.bluetooth.LocalDevice.getLocalDevice();
    } catch (Exception e) {
      say(e.getClass().getName());
    }
  }

  void obey(int code) throws Exception {
    if (code == '1') manipulate();
    if (code == '2') convert();
    if (code == '3') ring();
    if (code == '4') compose();
    if (code == '5') file();
    if (code == '6') playAsSiemens();
    if (code == '7') ask();
    if (code == '8') drawAsLg();
    if (code == '9') playAsLg();
  }

  protected void startApp() {
    Display.getDisplay(this).setCurrent(new FullCanvas() {
      protected void paint(Graphics g) {}

      protected void keyPressed(int code) {
        try {
          obey(code);
        } catch (Exception e) {
          say(e.toString());
        }
      }
    });
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean isUnconditional) {}
}
