import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Leaves every label to the phone, and at each command shows the locale and what it can measure. */
public class Polyglot extends MIDlet implements CommandListener {
  final DateField date = new DateField(null, DateField.DATE_TIME);
  final Form form = new Form(null);

  protected void startApp() {
    form.append(new TextField(null, "", 9, TextField.ANY));
    form.append(new ChoiceGroup(null, Choice.MULTIPLE, new String[] {"1", "2"}, null));
    form.append(date);
    for (int type = Command.SCREEN; type <= Command.ITEM; type++)
      form.addCommand(new Command("", type, type));
    form.setCommandListener(this);
    commandAction(null, form);
    Display.getDisplay(this).setCurrent(form);
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean isUnconditional) {}

  public void commandAction(Command command, Displayable from) {
    String locale = System.getProperty("microedition.locale");
    form.setTitle(locale + " " + form.getHeight() + " " + date.getPreferredHeight());
  }
}
