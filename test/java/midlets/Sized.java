import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Lays itself out in the way that its attribute `Way` names. Its soft keys are Motorola's. */
public class Sized extends MIDlet {
  String way;

  protected void startApp() {
    way = getAppProperty("Way");
    Display.getDisplay(this).setCurrent(new Canvas() {
      protected void paint(Graphics g) {
        layOut(g, getWidth(), getHeight());
      }

      protected void keyPressed(int code) {
        if (code == -21 || code == -22) repaint();
      }
    });
  }

  static Image picture(int width, int height) {
    return Image.createRGBImage(new int[width * height], width, height, false);
  }

  void layOut(Graphics g, int width, int height) {
    int centred = Graphics.HCENTER | Graphics.VCENTER;
    if (way.equals("corner")) {
      g.setClip(0, 0, 128, 160);
      g.fillRect(0, 0, 128, 160);
    } else if (way.equals("splash")) {
      g.drawImage(picture(101, 80), width / 2, height / 2, centred);
      g.drawString("Menu", 0, height, Graphics.LEFT | Graphics.BOTTOM);
    } else if (way.equals("buffer")) {
      g.drawImage(Image.createImage(176, 208), 0, 0, 0);
    } else if (way.equals("panel")) {
      g.drawImage(Image.createImage(width / 2, height / 2), 9, 9, 0);
    } else if (way.equals("larger")) {
      g.fillRect(0, 0, 360, 640);
      for (int y = 0; y < 640; y += 40) g.drawString("Row", 0, y, 0);
    } else if (way.equals("lazy")) {
      g.fillRect(0, 0, 480, 800);
      g.drawString("Row", 0, 0, 0);
    } else if (way.equals("fussy")) {
      if (width > 200) throw new IllegalStateException();
    } else if (way.equals("latin")) {
      g.drawString(new String(new byte[] {'c', 'a', 'f', (byte) 0xe9}), 0, 0, 0);
    } else {
      g.drawImage(picture(128, 128), width / 2, height / 2, centred);
      for (int y = 0; y < height; y += 40) g.drawString("Row", 0, y, 0);
    }
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean isUnconditional) {}
}
