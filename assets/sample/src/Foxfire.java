import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

public class Foxfire extends MIDlet {
  protected void startApp() {
    Display.getDisplay(this).setCurrent(new Form("Foxfire"));
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}
}
