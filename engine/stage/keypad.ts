import type { PhoneKey } from '../../common/keys';
import type { KeyEvent, Stage } from './stage';

const DIGIT_MEANINGS: Partial<Record<PhoneKey, PhoneKey>> = {
  '2': 'up',
  '4': 'left',
  '5': 'fire',
  '6': 'right',
  '8': 'down',
};

/** The keys held since one stage became active. It gives digits their meaning, and repeats. */
export class Keypad {
  private readonly meanings = new Map<PhoneKey, PhoneKey>();
  private readonly ticksHeld = new Map<PhoneKey, number>();

  constructor(private readonly stage: Pick<Stage, 'usesDigits' | 'repeatOf'>) {}

  press(physical: PhoneKey): KeyEvent | null {
    const key = (!this.stage.usesDigits && DIGIT_MEANINGS[physical]) || physical;
    this.meanings.set(physical, key);
    if (this.ticksHeld.has(key)) return null;
    this.ticksHeld.set(key, 0);
    return { key, action: 'press' };
  }

  /** Null for a key that went down under an earlier stage, or whose twin is still held. */
  release(physical: PhoneKey): KeyEvent | null {
    const key = this.meanings.get(physical);
    this.meanings.delete(physical);
    if (key === undefined || [...this.meanings.values()].includes(key)) return null;
    this.ticksHeld.delete(key);
    return { key, action: 'release' };
  }

  /** By their meanings. */
  heldKeys(): PhoneKey[] {
    return [...this.ticksHeld.keys()];
  }

  isRepeating(): boolean {
    return [...this.ticksHeld.keys()].some((key) => this.stage.repeatOf?.(key));
  }

  /** The repeats that fall on this tick. */
  tick(): KeyEvent[] {
    const repeats: KeyEvent[] = [];
    for (const [key, before] of this.ticksHeld) {
      const repeat = this.stage.repeatOf?.(key);
      if (!repeat) continue;
      const ticks = before + 1;
      this.ticksHeld.set(key, ticks);
      const sinceDelay = ticks - repeat.delay;
      if (sinceDelay >= 0 && sinceDelay % repeat.interval === 0)
        repeats.push({ key, action: 'repeat' });
    }
    return repeats;
  }
}
