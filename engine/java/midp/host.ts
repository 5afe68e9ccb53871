// What MIDP needs of the world round the VM.
import type { Size } from '../../base/geometry';
import type { Maker } from '../../../common/library/game-options';

export interface MidpHost {
  /** The MIDlet's own, whatever handset shows it. */
  readonly screen: Size;
  /** Whose key codes it is given. */
  readonly keys: Maker;
  /** The least virtual time from one frame to the next. */
  readonly frameMs: number;
  /** From the JAD or the manifest. */
  appProperty(name: string): string | null;
  vibrate(ms: number): void;
}

declare module '../vm/library' {
  interface Host extends MidpHost {}
}
