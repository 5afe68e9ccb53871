import { isDirectionKey } from '../../common/keys';
import { bottomOf, clamp, lengthOf, rightOf, type Point, type Rect } from '../base/geometry';
import type { Screen, Target } from '../gfx/screen';
import type { Scheduler } from './scheduler';
import type { Stage } from './stage';
import { Swipe } from './swipe';

/** The longest that the common systems allow by default, and a share of the screen's width. */
const DOUBLE_CLICK = { ms: 500, reach: 0.025 };

interface Press {
  stage: Stage;
  place: Point;
  atMs: number;
  target: Target;
  /** Whether the stage then took every click. */
  isEager: boolean;
}

interface Grip {
  stage: Stage;
  area: Rect;
  index: number | undefined;
}

/** Such a click is made again and again on purpose: an arrow, or Clear. */
function isStepping({ stage, target }: Press, before: Press): boolean {
  const { index, key } = target;
  const isSame =
    stage === before.stage && index === before.target.index && key === before.target.key;
  return isSame && key !== undefined && (isDirectionKey(key) || Boolean(stage.repeatOf?.(key)));
}

function isSecondClick(screen: Screen, press: Press, before: Press): boolean {
  const apart = lengthOf(press.place.x - before.place.x, press.place.y - before.place.y);
  return (
    Math.abs(press.atMs - before.atMs) < DOUBLE_CLICK.ms &&
    apart <= DOUBLE_CLICK.reach * screen.width &&
    !(press.isEager && before.isEager) &&
    !isStepping(press, before)
  );
}

/** A mouse or a finger on the LCD. It works whatever the active stage offered as it drew. */
export class Pointer {
  private lastPress: Press | null = null;
  private grip: Grip | null = null;
  private swipe: Swipe | null = null;
  /** The last touch, if it only put the cursor on a square. */
  private aim: Press | null = null;

  constructor(private readonly scheduler: Scheduler) {}

  /**
   * A double click counts once, since its second half would land on whatever the first brought.
   * A square narrower than `finger`, which is 0 for a mouse, is aimed at by one touch and played by the next.
   */
  press(screen: Screen, place: Point, atMs: number, finger = 0): void {
    const { scheduler, lastPress, aim } = this;
    this.lift();
    scheduler.draw(screen);
    const offered = screen.offeredAt(place);
    const stage = scheduler.active;
    const isEager = stage.takesEveryClick ?? false;
    const press = { stage, place, atMs, target: screen.targetAt(place) ?? {}, isEager };
    this.lastPress = press;
    if (!offered && finger > 0 && stage.takesSwipes)
      this.swipe = new Swipe(scheduler, place, finger);
    const isAiming = aim?.stage === stage;
    if (!offered || (!isAiming && lastPress && isSecondClick(screen, press, lastPress))) return;

    const { index, key, side = Infinity } = press.target;
    this.aim = side < finger && !(isAiming && aim.target.index === index) ? press : null;
    this.grip = { stage, area: offered.area, index };
    if (index !== undefined) scheduler.guard(() => stage.point?.(index));
    if (key === undefined || this.aim || scheduler.active !== stage) return;
    scheduler.key(key, true);
    scheduler.key(key, false);
  }

  /** A key may have moved the cursor. */
  forgetAim(): void {
    this.aim = null;
  }

  /** A drag stays within what was pressed. */
  move(screen: Screen, { x, y }: Point): void {
    const { scheduler, grip } = this;
    this.swipe?.move({ x, y });
    if (grip?.stage !== scheduler.active) return;
    const { area } = grip;
    const index = screen.targetAt({
      x: clamp(x, area.x, rightOf(area) - 1),
      y: clamp(y, area.y, bottomOf(area) - 1),
    })?.index;
    if (index === undefined || index === grip.index) return;
    grip.index = index;
    scheduler.guard(() => grip.stage.drag?.(index));
  }

  lift(): void {
    const { scheduler, grip } = this;
    this.swipe?.lift();
    this.grip = this.swipe = null;
    if (grip?.stage !== scheduler.active || grip.index === undefined) return;
    scheduler.guard(() => grip.stage.lift?.());
  }

  scroll(steps: number): void {
    this.scheduler.guard(() => this.scheduler.active.scroll?.(steps));
  }
}
