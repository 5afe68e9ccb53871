import java.util.TimeZone;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;

/** Shows how often it has started, and when, and counts clicks. `1` asks for text. */
public class Diary extends MIDlet {
  long started = System.currentTimeMillis();
  int starts, clicks;

  protected void startApp() {
    try {
      RecordStore store = RecordStore.openRecordStore("starts", true);
      starts = store.addRecord(new byte[1], 0, 1);
      store.closeRecordStore();
    } catch (Exception e) {
      throw new RuntimeException(e.toString());
    }
    Display.getDisplay(this).setCurrent(new Page());
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean isUnconditional) {}

  class Page extends Canvas {
    protected void paint(Graphics g) {
      g.setColor(0xffffff);
      g.fillRect(0, 0, getWidth(), getHeight());
      g.setColor(0);
      g.drawString("Start " + starts + " at " + started + ".", 0, 0, 0);
      g.drawString("Zone " + TimeZone.getDefault().getRawOffset() / 60000 + ".", 0, 20, 0);
      g.drawString("Clicks " + clicks + ".", 0, 40, 0);
    }

    protected void keyPressed(int code) {
      if (code == KEY_NUM1)
        Display.getDisplay(Diary.this).setCurrent(new TextBox("Today", "", 100, TextField.ANY));
    }

    protected void pointerPressed(int x, int y) {
      clicks++;
      repaint();
    }
  }
}
