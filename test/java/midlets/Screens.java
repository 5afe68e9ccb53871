import java.util.Date;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** A list of every kind of screen. It prints what its listeners are told. */
public class Screens extends MIDlet
    implements CommandListener, ItemCommandListener, ItemStateListener {
  static final String[] NAMES = {
    "Canvas", "Alert", "Question", "Settings", "Fields", "Text box", "Marks", "Long list",
    "Story", "Custom", "Busy", "\u4e2d\u6587", "Rules"
  };
  static final String STORY =
      "The tide went out at dusk and left the little submarine on a sandbank, far from home. ";

  final Command back = new Command("Back", Command.BACK, 1);
  final Command ok = new Command("OK", Command.OK, 1);
  final List menu = new List("Screens", List.IMPLICIT, NAMES, null);
  Display display;

  protected void startApp() {
    display = Display.getDisplay(this);
    menu.addCommand(new Command("Exit", Command.EXIT, 1));
    menu.setCommandListener(this);
    display.setCurrent(menu);
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean isUnconditional) {}

  static void say(String line) {
    System.out.println(line);
  }

  public void commandAction(Command command, Displayable from) {
    if (from == menu && command == List.SELECT_COMMAND) open(menu.getSelectedIndex());
    else if (command == back) display.setCurrent(menu);
    else if (from instanceof TextBox) say("text " + ((TextBox) from).getString());
    else if (from instanceof List) say("flags " + ((List) from).getSelectedFlags(new boolean[5000]));
    else say("command " + command.getLabel());
  }

  public void commandAction(Command command, Item item) {
    say("item " + command.getLabel());
  }

  public void itemStateChanged(Item item) {
    String value = "";
    if (item instanceof TextField) value = ((TextField) item).getString();
    if (item instanceof Gauge) value += ((Gauge) item).getValue();
    if (item instanceof ChoiceGroup) value += ((ChoiceGroup) item).getSelectedIndex();
    if (item instanceof DateField) value += ((DateField) item).getDate().getTime();
    say(item.getLabel() + "=" + value);
  }

  void open(int place) {
    if (place == 1) display.setCurrent(new Alert("Saved", "Your game is safe.", null, AlertType.CONFIRMATION));
    else if (place == 12) rules();
    else {
      Displayable next = screen(place);
      next.addCommand(back);
      next.setCommandListener(this);
      if (next instanceof Form) ((Form) next).setItemStateListener(this);
      display.setCurrent(next);
    }
  }

  Displayable screen(int place) {
    switch (place) {
      case 0: return new Board();
      case 2: return withOk(new Alert("Delete", "Delete all your scores?", null, AlertType.WARNING));
      case 3: return settings();
      case 4: return fields();
      case 5: return withOk(new TextBox("Message", null, 300, TextField.INITIAL_CAPS_SENTENCE));
      case 6: return marks();
      case 7: return longList();
      case 8: return story();
      case 9: return new Form("Custom", new Item[] {new Cells(), new Gauge("Below", true, 3, 0)});
      case 10: return busy();
      default: return foreign();
    }
  }

  Displayable withOk(Displayable screen) {
    screen.addCommand(ok);
    return screen;
  }

  static Image swatch(int width, int height, int colour) {
    Image image = Image.createImage(width, height);
    Graphics g = image.getGraphics();
    g.setColor(colour);
    g.fillArc(0, 0, width, height, 0, 360);
    return image;
  }

  Form settings() {
    return new Form("Settings", new Item[] {
      new ChoiceGroup("Sound", Choice.EXCLUSIVE, new String[] {"On", "Off"}, null),
      new Gauge("Volume", true, 10, 4),
      new ChoiceGroup("Level", Choice.POPUP, new String[] {"Easy", "Fair", "Hard"}, null),
      new DateField("Day", DateField.DATE)
    });
  }

  Displayable fields() {
    return withOk(new Form("High score", new Item[] {
      new TextField("Name", "", 6, TextField.ANY),
      new TextField("Age", "", 12, TextField.NUMERIC),
      new TextField("Secret", "", 8, TextField.PASSWORD)
    }));
  }

  Displayable marks() {
    String[] names = {"Red", "Green, with a name too long for one line", "Blue"};
    Image[] images = {swatch(12, 12, 0xff0000), swatch(12, 12, 0x00a000), null};
    return withOk(new List("Colours", List.MULTIPLE, names, images));
  }

  List longList() {
    List list = new List("Long list", List.EXCLUSIVE);
    for (int row = 1; row <= 5000; row++) list.append("Row " + row, null);
    list.setSelectedIndex(4997, true);
    return list;
  }

  Form story() {
    Form form = new Form("A story with a title that is much too long");
    form.append(new ImageItem(null, swatch(300, 60, 0x2060c0), Item.LAYOUT_CENTER, "Sea"));
    form.append(STORY + STORY + "\n\n" + STORY + STORY + STORY);
    form.append(new Spacer(1, 6));
    StringItem button = new StringItem(null, "The end", Item.BUTTON);
    button.setDefaultCommand(new Command("Close", Command.ITEM, 1));
    button.setItemCommandListener(this);
    form.append(button);
    return form;
  }

  Form busy() {
    Form form = new Form("Busy");
    form.setTicker(new Ticker("Fetching the news"));
    form.append(new Gauge("Waiting", false, Gauge.INDEFINITE, Gauge.CONTINUOUS_RUNNING));
    form.append(new Gauge("Done", false, 100, 60));
    return form;
  }

  Form foreign() {
    Form form = new Form("\u6e38\u620f\u5e2e\u52a9");
    form.append(new StringItem("\u041f\u043e\u043c\u043e\u0449\u044c",
        "\u6309\u65b9\u5411\u952e\u79fb\u52a8\uff0c\u6309\u4e2d\u95f4\u952e\u5f00\u706b\u3002\u795d\u4f60\u597d\u8fd0\uff01"));
    form.addCommand(new Command("\u786e\u5b9a", Command.OK, 1));
    return form;
  }

  void rules() {
    for (int rule = 0; rule < 9; rule++) {
      try {
        say(rule(rule));
      } catch (RuntimeException thrown) {
        say(thrown.getClass().getName());
      }
    }
  }

  String rule(int rule) {
    Choice choice = new List(null, List.EXCLUSIVE, new String[] {"a", "b", "c"}, null);
    TextField field = new TextField(null, "12", 4, TextField.NUMERIC);
    Form form = new Form(null, new Item[] {field});
    switch (rule) {
      case 0: return choice.getString(3);
      case 1: return "" + new Form(null).append(field);
      case 2: field.setString("x"); return "";
      case 3: field.delete(1, 2); return "";
      case 4: new Alert(null).setIndicator(new Gauge(null, true, 1, 0)); return "";
      case 5:
        choice.setSelectedIndex(2, true);
        choice.insert(0, "z", null);
        choice.delete(3);
        return choice.getSelectedIndex() + " " + (choice.getString(0) == "z");
      case 6:
        field.insert("-", -5);
        return field.getString() + " " + field.setMaxSize(2) + " " + field.getString();
      case 7:
        DateField date = new DateField(null, DateField.DATE);
        date.setDate(new Date(90000000L));
        return "" + date.getDate().getTime();
      default:
        form.deleteAll();
        return new Form(null).append(field) + " " + new Cells().getPreferredWidth();
    }
  }

  class Board extends Canvas {
    Board() {
      addCommand(new Command("Help", Command.HELP, 2));
      addCommand(new Command("New", "New game", Command.SCREEN, 1));
    }

    protected void paint(Graphics g) {}

    protected void keyPressed(int code) {
      say("pressed " + code);
      if (code == KEY_NUM0) removeCommand(back);
    }

    protected void keyReleased(int code) {
      say("released " + code);
    }

    protected void showNotify() {
      say("shown");
    }

    protected void hideNotify() {
      say("hidden");
    }
  }

  /** Two cells, one over the other. */
  class Cells extends CustomItem {
    int cell;
    boolean isIn;

    Cells() {
      super("Cells");
    }

    protected int getMinContentWidth() { return 10; }

    protected int getMinContentHeight() { return 10; }

    protected int getPrefContentWidth(int height) { return 60; }

    protected int getPrefContentHeight(int width) { return 24; }

    protected void paint(Graphics g, int width, int height) {
      g.setColor(0xffc000);
      g.fillRect(0, 12 * cell, width, 12);
      g.setColor(0);
      g.drawString("Cell " + cell, 0, 0, 0);
    }

    protected boolean traverse(int direction, int width, int height, int[] seen) {
      if (isIn && direction == Canvas.DOWN) {
        if (cell == 1) return false;
        cell = 1;
      }
      repaint();
      return isIn = true;
    }

    protected void traverseOut() {
      isIn = false;
      say("out");
    }

    protected void keyPressed(int code) {
      say("cells " + code);
    }

    protected void pointerPressed(int x, int y) {
      say("cells pressed");
    }
  }
}
