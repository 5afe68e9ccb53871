import javax.microedition.lcdui.*;
import javax.microedition.lcdui.game.GameCanvas;
import javax.microedition.midlet.MIDlet;

/** The keys 1 to 4 each start one of the usual game loops, none of which ever sleeps. */
public class Loops extends MIDlet {
  protected void startApp() {
    Display.getDisplay(this).setCurrent(new Scene());
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean isUnconditional) {}

  class Scene extends GameCanvas implements Runnable {
    int way, shade;

    Scene() {
      super(false);
    }

    void draw(Graphics g) {
      for (int i = 0; i < 400; i++) {
        g.setColor(shade = shade * 31 + i);
        g.fillRect(i % 90, i % 60, 2, 2);
      }
    }

    public void paint(Graphics g) {
      draw(g);
      if (way == 2) repaint();
    }

    protected void keyPressed(int code) {
      if (getGameAction(code) == LEFT && way != 0) {
        System.out.println("left");
        shade++;
        return;
      }
      way = code - KEY_NUM0;
      if (way == 2) repaint();
      else if (way == 4) run();
      else new Thread(this).start();
    }

    public void run() {
      while (way == 1) {
        repaint();
        serviceRepaints();
      }
      for (Graphics g = getGraphics(); way == 3; flushGraphics()) {
        shade += getKeyStates();
        draw(g);
      }
      repaint();
      Display.getDisplay(Loops.this).callSerially(this);
    }
  }
}
