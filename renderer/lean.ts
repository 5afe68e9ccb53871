import type { Settings } from '../common/settings';
import type { ScreenFacts } from '../engine/protocol';
import type { HeldKeys } from './input/held-keys';
import { Observable } from './observable';

/** Unless the player has bound it. */
export const LEAN_CODE = 'KeyV';

/** With these, nobody needs to see the keypad. */
const DEVICES_WITH_KEYS = new Set(['keyboard', 'gamepad']);

/** `wanted` is the phone's own idea, and holds only where the LCD is small. `asked` and `refused` are the player's. */
export type Leaning = 'no' | 'wanted' | 'asked' | 'refused';

/** Whether the desk view is close to the LCD. Whatever the player chooses lasts until the idle screen. */
export class Lean extends Observable<Leaning> {
  private isClose = false;

  constructor() {
    super('no');
  }

  /** Only the view knows whether it has come close. */
  noteShown(isClose: boolean): void {
    this.isClose = isClose;
  }

  toggle(): void {
    this.set(this.isClose ? 'refused' : 'asked');
  }

  follow(facts: Observable<ScreenFacts>, keys: HeldKeys, settings: Observable<Settings>): void {
    const review = () => {
      const isPlayedByKeys =
        facts.get().place === 'run' && DEVICES_WITH_KEYS.has(keys.lastDevice ?? '');
      const { leanIn } = settings.get();
      if (leanIn && isPlayedByKeys && this.get() === 'no') this.set('wanted');
      if (!leanIn && this.get() === 'wanted') this.set('no');
    };
    facts.subscribe(({ place }) => (place === 'idle' ? this.set('no') : review()));
    settings.subscribe(review);
    // After the key has gone to the engine.
    keys.subscribe(review);
  }
}
