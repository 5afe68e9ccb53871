import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;

/** Counts ten times a second, and writes each count all over a large record. */
public class Ledger extends MIDlet implements Runnable {
  static final int RECORD_BYTES = 64 * 1024;
  int count;

  final Canvas page = new Canvas() {
    protected void paint(Graphics g) {
      g.setColor(0xffffff);
      g.fillRect(0, 0, getWidth(), getHeight());
      g.setColor(0);
      g.drawString("Count " + count, 0, 0, 0);
    }
  };

  protected void startApp() {
    Display.getDisplay(this).setCurrent(page);
    new Thread(this).start();
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean isUnconditional) {}

  public void run() {
    try {
      RecordStore store = RecordStore.openRecordStore("counts", true);
      byte[] record = new byte[RECORD_BYTES];
      if (store.getNumRecords() == 0) store.addRecord(record, 0, RECORD_BYTES);
      for (;;) {
        count++;
        for (int at = 0; at < RECORD_BYTES; at++) record[at] = (byte) (count >> (24 - 8 * (at % 4)));
        store.setRecord(1, record, 0, RECORD_BYTES);
        page.repaint();
        Thread.sleep(100);
      }
    } catch (Exception e) {
      throw new RuntimeException(e.toString());
    }
  }
}
