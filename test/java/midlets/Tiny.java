import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** A square that the keys and the pointer move. It draws only when it has moved. */
public class Tiny extends MIDlet {
  protected void startApp() {
    Display.getDisplay(this).setCurrent(new Board());
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean isUnconditional) {}

  class Board extends Canvas {
    int x = 10, y = 10;

    protected void paint(Graphics g) {
      g.setColor(0x000080);
      g.fillRect(0, 0, getWidth(), getHeight());
      g.setColor(0xffff00);
      g.fillRect(x, y, 10, 10);
      g.drawString("At " + x + "," + y, 0, getHeight(), Graphics.LEFT | Graphics.BOTTOM);
    }

    protected void keyPressed(int code) {
      int action = getGameAction(code);
      System.out.println("key " + code + " action " + action);
      if (action == LEFT) x -= 10;
      if (action == RIGHT) x += 10;
      if (action == UP) y -= 10;
      if (action == DOWN) y += 10;
      if (code == KEY_NUM0) notifyDestroyed();
      if (code == KEY_NUM1) throw new IllegalStateException("<b>one</b>");
      repaint();
    }

    protected void pointerPressed(int toX, int toY) {
      x = toX;
      y = toY;
      repaint();
    }

    protected void pointerDragged(int toX, int toY) {
      pointerPressed(toX, toY);
    }
  }
}
