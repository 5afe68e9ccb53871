import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;

/** Keeps time, and turns keys and touches into the game's one button. */
final class Stage extends Canvas implements Runnable {
  /** Just under 30 frames a second, so that no frame waits to be shown. */
  private static final int FRAME_MS = 34;
  /** MIDP names no soft keys. These are the commonest codes, and Motorola's. */
  private static final int SOFT_LEFT = -6, SOFT_RIGHT = -7, OTHER_LEFT = -21, OTHER_RIGHT = -22;

  private final Game game;
  private boolean isPressed, isHeld;
  private volatile boolean isStopped;

  Stage(Foxfire midlet) {
    setFullScreenMode(true);
    game = new Game(midlet, getWidth(), getHeight());
  }

  public void run() {
    while (!isStopped) {
      long due = System.currentTimeMillis() + FRAME_MS;
      step();
      repaint();
      serviceRepaints();
      try {
        Thread.sleep(Math.max(1, due - System.currentTimeMillis()));
      } catch (InterruptedException error) {
        return;
      }
    }
  }

  void stop() {
    isStopped = true;
  }

  private synchronized void step() {
    game.step(isPressed, isHeld);
    isPressed = false;
  }

  protected synchronized void paint(Graphics g) {
    game.paint(g);
  }

  protected synchronized void hideNotify() {
    game.pause();
  }

  protected synchronized void keyPressed(int code) {
    int action = getGameAction(code);
    if (code == SOFT_RIGHT || code == OTHER_RIGHT) game.back();
    else if (code == SOFT_LEFT || code == OTHER_LEFT || action == FIRE || action == UP) press();
    else if (game.isAtTitle() && action == LEFT) game.turnNight(-1);
    else if (game.isAtTitle() && action == RIGHT) game.turnNight(1);
  }

  protected synchronized void keyReleased(int code) {
    isHeld = false;
  }

  protected synchronized void pointerPressed(int x, int y) {
    boolean isOnName = game.isAtTitle() && game.captions.isOnHeading(y);
    if (x > getWidth() * 2 / 3 && game.captions.isOnSoftKeys(y)) game.back();
    else if (isOnName) game.turnNight(x < getWidth() / 2 ? -1 : 1);
    else press();
  }

  protected synchronized void pointerReleased(int x, int y) {
    isHeld = false;
  }

  private void press() {
    isPressed = isHeld = true;
  }
}
