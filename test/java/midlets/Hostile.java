import java.util.Vector;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Each digit starts another way of running wild. The canvas goes on answering `*`. */
public class Hostile extends MIDlet implements Runnable {
  static int way;
  static Object kept;

  protected void startApp() {
    Display.getDisplay(this).setCurrent(new Canvas() {
      protected void paint(Graphics g) {}

      protected void keyPressed(int code) {
        if (code == KEY_STAR) {
          System.out.println("alive");
        } else {
          way = code - KEY_NUM0;
          new Thread(Hostile.this).start();
        }
      }
    });
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean isUnconditional) {}

  static int down(int depth) {
    return down(depth + 1) + 1;
  }

  public void run() {
    try {
      misbehave();
    } catch (Error e) {
      kept = null;
      System.out.println(e.getClass().getName() + " " + new byte[30000000].length);
    }
  }

  void misbehave() {
    Vector self = new Vector();
    switch (way) {
      case 0: for (;;) {}
      case 1: down(0); break;
      case 2: for (;;) kept = new Object[] {kept, new byte[100000]};
      case 3: for (;;) new Thread() { public void run() { try { sleep(100000); } catch (Exception e) {} } }.start();
      case 4: kept = new long[100000][100000]; break;
      case 5: for (String text = "x"; ; kept = text) text += text;
      case 6: self.addElement(self); self.toString(); break;
      case 7: for (;;) kept = new Object[] {kept, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null};
      case 8: for (int i = 0; i < 20; i++) kept = new byte[20000000]; System.out.println("garbage is free"); break;
      case 9: for (;;) try { throw new RuntimeException(); } catch (RuntimeException e) {}
    }
  }
}
