import type { PhoneKey } from '../../common/keys';
import type { Screen } from '../gfx/screen';
import { Keypad } from './keypad';
import type { Stage } from './stage';
import { msIn } from '../base/time';

/** Keeps exactly one stage active, and outlives any stage that throws. */
export class Scheduler {
  private keypad: Keypad;
  private readonly keysDown = new Set<PhoneKey>();
  private ambientTicks = 0;

  /** `recover` names the stage that takes over from one that threw. */
  constructor(
    private stage: Stage,
    private readonly recover: (error: unknown) => Stage,
  ) {
    this.keypad = new Keypad(stage);
  }

  get active(): Stage {
    return this.stage;
  }

  enter(stage: Stage): void {
    this.stage.leave?.();
    this.activate(stage);
  }

  claimHeldKeys(): PhoneKey[] {
    for (const key of this.keysDown) this.keypad.press(key);
    return this.keypad.heldKeys();
  }

  /** Runs code that belongs to a stage. If it throws, `recover` has its say and this is undefined. */
  guard<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch (error) {
      this.activate(this.recover(error));
      return undefined;
    }
  }

  key(key: PhoneKey, down: boolean): void {
    if (down) this.keysDown.add(key);
    else this.keysDown.delete(key);
    const event = down ? this.keypad.press(key) : this.keypad.release(key);
    if (event) this.guard(() => this.stage.key(event));
  }

  isMoving(): boolean {
    return this.guard(() => this.stage.isMoving?.() || this.keypad.isRepeating()) ?? false;
  }

  /** Stops early once nothing moves, so that idle time costs nothing, or once it is late. */
  advance(ticks: number, isLate?: () => boolean): void {
    for (let done = 0; done < ticks && this.isMoving(); done++) {
      this.guard(() => this.tick());
      if (isLate?.()) return;
    }
  }

  draw(screen: Screen): void {
    const { stage } = this;
    const draw = () => {
      screen.withdrawOffers();
      this.stage.draw(screen, msIn(this.ambientTicks));
    };
    this.guard(draw);
    if (this.stage !== stage) draw();
  }

  describe(): string {
    return this.guard(() => this.stage.describe()) ?? this.stage.describe();
  }

  checkpoint(): void {
    this.guard(() => this.stage.checkpoint?.());
  }

  suspend(): void {
    for (const key of this.keysDown) this.key(key, false);
    this.guard(() => this.stage.suspend?.());
  }

  private activate(stage: Stage): void {
    this.stage = stage;
    this.keypad = new Keypad(stage);
  }

  private tick(): void {
    const { stage } = this;
    this.ambientTicks++;
    for (const repeat of this.keypad.tick()) {
      stage.key(repeat);
      if (this.stage !== stage) return;
    }
    if (stage.isMoving?.()) stage.tick?.();
  }
}
