/** The rules of a run. Speeds are in units a frame; (x, y) is between the fox's feet. */
final class Fox {
  /** What a step may bring about, as bits. */
  static final int JUMPED = 1, SPUN = 2, LANDED = 4, CAUGHT = 8, BOUNCED = 16;
  static final int STOMPED = 32, LIT = 64, SLIPPED = 128, HOME = 256;
  static final int LIVES = 3;

  private static final int TILE = Level.TILE;
  private static final int HALF_WIDTH = 40, HEIGHT = 110, START_COLUMN = 3;
  private static final int PACE = 22, JUMP = 62, SPIN = 58, TOADSTOOL_BOUNCE = 98;
  private static final int GRAVITY = 6, GRAVITY_LET_GO = 8, FASTEST_FALL = 64;
  /** A press counts though it is this many frames early or late. */
  private static final int GRACE = 4;
  private static final int CATCH_REACH = 104, FOE_REACH = 72;
  private static final int FIREFLY_POINTS = 10, FOE_POINTS = 50, LIFE_POINTS = 100;

  final Level level;
  int x, y, fall, time;
  int lives = LIVES, fireflies, score;
  boolean isOnGround, hasSpun;
  private int lanternColumn = START_COLUMN;
  private int framesInAir, pressLasts, events;
  private boolean isBouncing;

  Fox(Level level) {
    this.level = level;
    returnToLantern();
  }

  void returnToLantern() {
    x = lanternColumn * TILE + TILE / 2;
    y = level.groundAt(lanternColumn);
    fall = framesInAir = pressLasts = 0;
    isOnGround = true;
    hasSpun = false;
  }

  /** Plays one frame, and returns what happened in it. */
  int step(boolean isPressed, boolean isHeld) {
    events = 0;
    time++;
    if (isPressed) pressLasts = GRACE;
    if (pressLasts > 0) tryToJump();
    if (!isWall(x + HALF_WIDTH + PACE)) x += PACE;
    boolean isCutShort = fall < 0 && !isHeld && !isBouncing;
    fall = Math.min(fall + (isCutShort ? GRAVITY_LET_GO : GRAVITY), FASTEST_FALL);
    moveVertically();
    for (int column = x / TILE - 2; column <= x / TILE + 2; column++) {
      for (int row = 0; row < Level.ROWS; row++) meet(column, row);
    }
    if (y > Level.ROWS * TILE - TILE / 4) events |= SLIPPED;
    if ((events & SLIPPED) != 0) lives--;
    if ((events & HOME) != 0) score += lives * LIFE_POINTS;
    return events;
  }

  private void tryToJump() {
    pressLasts--;
    if (framesInAir < GRACE) {
      leap(JUMP, JUMPED);
    } else if (!hasSpun && fall > -SPIN) {
      leap(SPIN, SPUN);
    }
  }

  private void leap(int speed, int event) {
    fall = -speed;
    events |= event;
    hasSpun = event == SPUN;
    isBouncing = event == BOUNCED || event == STOMPED;
    framesInAir = GRACE;
    pressLasts = 0;
  }

  private boolean isWall(int atX) {
    return level.at(atX / TILE, (y - 1) / TILE) == Level.EARTH;
  }

  private boolean isFloor(int atX, int row) {
    char tile = level.at(atX / TILE, row);
    return tile == Level.EARTH || tile == Level.PLANK;
  }

  private void moveVertically() {
    int row = (y + fall) / TILE;
    boolean crossesTop = fall > 0 && y <= row * TILE;
    isOnGround = crossesTop && (isFloor(x - HALF_WIDTH, row) || isFloor(x + HALF_WIDTH, row));
    if (!isOnGround) {
      y += fall;
      framesInAir++;
      return;
    }
    if (framesInAir > 0) events |= LANDED;
    y = row * TILE;
    fall = framesInAir = 0;
    hasSpun = false;
  }

  private void meet(int column, int row) {
    char tile = level.at(column, row);
    if (tile <= Level.AIR || tile == Level.EARTH) return;
    int across = Math.abs(Level.xOf(tile, column, time) - x);
    int below = Level.yOf(tile, row, time) - (y - HEIGHT / 2);
    int distance = Math.max(across, Math.abs(below));
    switch (tile) {
      case Level.FIREFLY:
        if (distance > CATCH_REACH) return;
        level.set(column, row, Level.AIR);
        fireflies++;
        score += FIREFLY_POINTS;
        events |= CAUGHT;
        break;
      case Level.TOADSTOOL:
        if (distance < FOE_REACH && fall >= 0) leap(TOADSTOOL_BOUNCE, BOUNCED);
        break;
      case Level.THORNS:
        if (distance < TILE / 2) events |= SLIPPED;
        break;
      case Level.BEETLE:
      case Level.BAT:
        if (fall > GRAVITY && below > 0 && distance < CATCH_REACH) stomp(column, row);
        else if (distance < FOE_REACH) events |= SLIPPED;
        break;
      case Level.LANTERN:
        if (across > PACE) return;
        level.set(column, row, Level.LIT_LANTERN);
        lanternColumn = column;
        events |= LIT;
        break;
      case Level.DEN:
        if (across <= PACE) events |= HOME;
        break;
    }
  }

  private void stomp(int column, int row) {
    level.set(column, row, Level.AIR);
    score += FOE_POINTS;
    leap(JUMP, STOMPED);
  }
}
