import javax.microedition.lcdui.Display;
import javax.microedition.midlet.MIDlet;

/** Run a fox home through four nights, with one key. */
public class Foxfire extends MIDlet {
  private Stage stage;

  protected void startApp() {
    if (stage != null) return;
    stage = new Stage(this);
    Display.getDisplay(this).setCurrent(stage);
    new Thread(stage).start();
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {
    if (stage != null) stage.stop();
  }

  void exit() {
    destroyApp(true);
    notifyDestroyed();
  }

  void vibrate(int ms) {
    Display.getDisplay(this).vibrate(ms);
  }
}
