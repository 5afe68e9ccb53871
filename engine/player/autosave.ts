import type { DocumentWrite } from '../../common/saves/copies';
import { ticksIn } from '../base/time';

/** The host writes every two seconds, but holds a run this fresh in case it must stop at once. */
const TICKS_PER_OFFER = ticksIn(250);

/** Decides when a run in play is handed to the host. */
export class Autosave {
  private unsavedTicks = 0;
  private hasUnsavedInput = false;

  constructor(private readonly write: (when: DocumentWrite['when']) => void) {}

  noteTick(): void {
    this.unsavedTicks++;
  }

  noteInput(): void {
    this.hasUnsavedInput = true;
  }

  /** A run that has come to rest is saved as it is, since no later frame will do it. */
  saveIfDue(isMoving: boolean): void {
    const isDue = this.unsavedTicks >= (isMoving ? TICKS_PER_OFFER : 1);
    if (this.hasUnsavedInput || isDue) this.save('soon');
  }

  save(when: DocumentWrite['when']): void {
    this.unsavedTicks = 0;
    this.hasUnsavedInput = false;
    this.write(when);
  }
}
