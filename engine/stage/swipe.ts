import type { DirectionKey } from '../../common/keys';
import type { Point } from '../base/geometry';
import type { Scheduler } from './scheduler';

/** Of a fingertip's width. */
const LEAST_STROKE = 0.4;

function directionOf(across: number, down: number): DirectionKey {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'right' : 'left';
  return down > 0 ? 'down' : 'up';
}

/** A finger that steers. It holds the way of its last stroke until it turns, or lifts. */
export class Swipe {
  private held: DirectionKey | null = null;

  constructor(
    private readonly scheduler: Scheduler,
    private from: Point,
    private readonly finger: number,
  ) {}

  move(to: Point): void {
    const [across, down] = [to.x - this.from.x, to.y - this.from.y];
    if (Math.hypot(across, down) < LEAST_STROKE * this.finger) return;
    this.from = to;
    const direction = directionOf(across, down);
    if (direction === this.held) return;
    this.lift();
    if (!this.scheduler.active.takesSwipes) return;
    this.held = direction;
    this.scheduler.key(direction, true);
  }

  lift(): void {
    if (this.held) this.scheduler.key(this.held, false);
    this.held = null;
  }
}
