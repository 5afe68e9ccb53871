import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Writes its screen's size, and each call of its pointer methods. */
public class Touches extends MIDlet {
  protected void startApp() {
    Display.getDisplay(this).setCurrent(new Pad());
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean isUnconditional) {}

  class Pad extends Canvas {
    String calls = "";

    Pad() {
      setFullScreenMode(true);
    }

    protected void paint(Graphics g) {
      g.setColor(0xffffff);
      g.fillRect(0, 0, getWidth(), getHeight());
      g.setColor(0);
      g.drawString(getWidth() + "x" + getHeight() + calls, 0, 0, Graphics.LEFT | Graphics.TOP);
    }

    protected void pointerPressed(int x, int y) {
      calls = "";
      note("press", x, y);
    }

    protected void pointerDragged(int x, int y) {
      note("drag", x, y);
    }

    protected void pointerReleased(int x, int y) {
      note("lift", x, y);
    }

    void note(String call, int x, int y) {
      calls += " " + call + " " + x + "," + y;
      repaint();
    }
  }
}
