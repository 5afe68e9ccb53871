import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;

/** For the bench. It waits for a key, and repaints on each. The digits make it do too much of one thing. */
public class Extremes extends MIDlet {
  static final int HEAP_BYTES = 16 << 20;

  protected void startApp() {
    Display.getDisplay(this).setCurrent(new Board());
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean isUnconditional) {}

  /** With its place in an array, it counts as 32 bytes. */
  static class Thing {
    int x, y;
    Thing next;
  }

  class Board extends Canvas implements Runnable {
    int[][] arrays;
    Thing[] things;
    boolean isRight;
    int frame;

    protected void paint(Graphics g) {
      g.setColor(0xffffff);
      g.fillRect(0, 0, getWidth(), getHeight());
      g.setColor(0);
      g.fillRect(isRight ? 120 : 20, 100, 100, 100);
      g.drawString("Extremes", 0, 0, 0);
      if (arrays == null && things == null) return;
      if (arrays != null) arrays[frame / 100 % arrays.length][frame % 1000] = frame;
      if (things != null) things[frame % things.length].x++;
      g.fillRect(frame++ % 200, 220, 10, 10);
      repaint();
    }

    protected void keyPressed(int key) {
      isRight = getGameAction(key) == RIGHT;
      if (key == KEY_NUM1) arrays = new int[64][HEAP_BYTES / 64 / 4];
      if (key == KEY_NUM3) makeThings();
      if (key == KEY_NUM7) new Thread(this).start();
      if (key == KEY_NUM9) listRows(5000);
      if (key == KEY_NUM0) storeRecords(10000);
      repaint();
    }

    void makeThings() {
      things = new Thing[HEAP_BYTES / 32];
      for (int i = 0; i < things.length; i++) (things[i] = new Thing()).next = things[i / 2];
    }

    void listRows(int count) {
      List list = new List("Rows", List.IMPLICIT);
      for (int i = 0; i < count; i++) list.append("Row " + i + " of a long list", null);
      Display.getDisplay(Extremes.this).setCurrent(list);
    }

    void storeRecords(int count) {
      try {
        RecordStore store = RecordStore.openRecordStore("many", true);
        for (int i = 0; i < count; i++) store.addRecord(new byte[40], 0, 40);
        for (int i = 1; i <= count; i++) store.setRecord(i, store.getRecord(i), 0, 20);
      } catch (Exception error) {
        throw new RuntimeException(error.toString());
      }
    }

    /** Paces its frames by spinning on the clock. */
    public void run() {
      for (long due = System.currentTimeMillis(); ; due += 100) {
        while (System.currentTimeMillis() < due) {}
        repaint();
      }
    }
  }
}
