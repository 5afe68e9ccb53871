import javax.microedition.lcdui.Graphics;

/** Leads from the title through the nights, and gives each event its sparks and sound. */
final class Game {
  private static final int TITLE = 0, READY = 1, RUNNING = 2, SLIPPED = 3, HOME = 4;
  /** So that a late jump does not dismiss the news, nor a second Pause give up. */
  private static final int DEAF_FRAMES = 15;
  private static final int LESSON_END = 30 * Level.TILE, SECOND_LESSON_END = 62 * Level.TILE;

  final Captions captions;
  private final Foxfire midlet;
  private final int width, height;
  private final Art art;
  private final Progress progress = new Progress();
  private final Tunes tunes = new Tunes();
  private Fox fox;
  private Scene scene;
  private int mode, night, frame, deafUntil;

  Game(Foxfire midlet, int width, int height) {
    this.midlet = midlet;
    this.width = width;
    this.height = height;
    art = new Art(Math.max(2, Math.min(width, height) / 120));
    captions = new Captions(art, width, height);
    open(progress.lastOpenNight(), TITLE);
  }

  private void open(int night, int mode) {
    if (mode == TITLE && (fox == null || this.mode != TITLE)) tunes.play(Tunes.TITLE);
    this.night = night;
    this.mode = mode;
    fox = new Fox(new Level(night));
    scene = new Scene(art, fox, width, height);
  }

  boolean isAtTitle() {
    return mode == TITLE;
  }

  void turnNight(int by) {
    int open = progress.lastOpenNight() + 1;
    open((night + by + open) % open, TITLE);
  }

  void back() {
    if (mode == TITLE) midlet.exit();
    else if (mode == RUNNING) pause();
    else if (frame >= deafUntil) open(night, TITLE);
  }

  void pause() {
    if (mode == RUNNING) halt(READY);
  }

  void step(boolean isPressed, boolean isHeld) {
    frame++;
    scene.sparks.step();
    if (mode == RUNNING) react(fox.step(isPressed, isHeld));
    else if (isPressed && frame >= deafUntil) goOn();
    if (mode == HOME && frame % 12 == 0) burst(14, 30, Sparks.GOLD);
  }

  private void goOn() {
    if (mode == TITLE || mode == READY) {
      mode = RUNNING;
    } else if (mode == HOME) {
      open((night + 1) % Level.COUNT, night + 1 < Level.COUNT ? READY : TITLE);
    } else if (fox.lives == 0) {
      open(night, READY);
    } else {
      fox.returnToLantern();
      mode = READY;
    }
  }

  private void react(int events) {
    scene.sparks.burst(fox.x - Level.TILE, fox.y - Level.TILE * 3 / 4, 1, 4, Sparks.EMBER);
    if ((events & Fox.LANDED) != 0) scene.sparks.burst(fox.x, fox.y, 4, 8, Sparks.WHITE);
    if ((events & Fox.JUMPED) != 0) tunes.play(Tunes.JUMP);
    if ((events & Fox.SPUN) != 0) mark(Tunes.SPIN, 10, Sparks.EMBER, 0);
    if ((events & Fox.CAUGHT) != 0) mark(Tunes.FIREFLY, 6, Sparks.GOLD, 0);
    if ((events & Fox.BOUNCED) != 0) mark(Tunes.BOUNCE, 12, Sparks.WHITE, 0);
    if ((events & Fox.STOMPED) != 0) mark(Tunes.BOUNCE, 16, Sparks.VIOLET, 40);
    if ((events & Fox.LIT) != 0) mark(Tunes.LANTERN, 24, Sparks.GOLD, 0);
    if ((events & Fox.SLIPPED) != 0) {
      mark(Tunes.SLIP, 40, Sparks.EMBER, 200);
      halt(SLIPPED);
    } else if ((events & Fox.HOME) != 0) {
      mark(Tunes.HOME, 40, Sparks.GOLD, 80);
      progress.noteWin(night, fox.score);
      halt(HOME);
    }
  }

  private void mark(byte[] tune, int sparks, int colour, int vibrationMs) {
    tunes.play(tune);
    burst(sparks, 12 + sparks / 2, colour);
    if (vibrationMs > 0) midlet.vibrate(vibrationMs);
  }

  private void burst(int count, int speed, int colour) {
    scene.sparks.burst(fox.x, fox.y - Level.TILE / 2, count, speed, colour);
  }

  private void halt(int mode) {
    this.mode = mode;
    deafUntil = frame + DEAF_FRAMES;
  }

  void paint(Graphics g) {
    scene.paint(g, frame, mode == RUNNING, mode != SLIPPED && mode != HOME);
    if (mode == TITLE) captions.title(g);
    else captions.tally(g, fox);
    if (mode == TITLE) paintTitle(g);
    else if (mode == READY) paintReady(g);
    else if (mode == RUNNING) paintRunning(g);
    else if (mode == SLIPPED) paintSlip(g);
    else paintHome(g);
  }

  private void paintTitle(Graphics g) {
    String name = Level.NAMES[night];
    int best = progress.bestOf(night);
    String heading = progress.lastOpenNight() > 0 ? "< " + name + " >" : name;
    captions.notice(g, heading, best > 0 ? "Best " + best : nightCount(), "OK, 5 or a tap: run");
    captions.softKeys(g, "Play", "Exit");
  }

  private String nightCount() {
    return "Night " + (night + 1) + " of " + Level.COUNT;
  }

  private void paintReady(Graphics g) {
    captions.notice(g, Level.NAMES[night], nightCount(), "OK, 5 or a tap: run");
    captions.softKeys(g, "Run", "Give up");
  }

  private void paintRunning(Graphics g) {
    if (night == 0 && fox.x < LESSON_END) {
      captions.notice(g, "Jump!", "OK, 5, Up or a tap", "Hold to go higher");
    } else if (night == 0 && fox.x < SECOND_LESSON_END) {
      captions.notice(g, "Jump twice!", "Press again in the air", "");
    }
    captions.softKeys(g, "Jump", "Pause");
  }

  private void paintSlip(Graphics g) {
    boolean isOver = fox.lives == 0;
    String next = isOver ? "OK: start afresh" : "OK: try again";
    captions.notice(g, isOver ? "Out of hearts" : "Ouch!", next, "Or hold Call to rewind");
    captions.softKeys(g, "Retry", "Give up");
  }

  private void paintHome(Graphics g) {
    String heading = night + 1 < Level.COUNT ? "Home!" : "Home for good!";
    String caught = fox.fireflies + " of " + fox.level.fireflies + " fireflies";
    captions.notice(g, heading, caught, "Score " + fox.score + ", best " + progress.bestOf(night));
    captions.softKeys(g, "Next", "Menu");
  }
}
