// What MIDP needs of the world round the VM.
import type { Rect, Size } from '../../base/geometry';
import type { Maker } from '../../../common/library/game-options';

export type Mark = 'clip' | 'fill' | 'picture' | 'text' | 'buffer';

export interface MidpHost {
  /** The MIDlet's own, whatever handset shows it. */
  readonly screen: Size;
  /** Whose key codes it is given. */
  readonly keys: Maker;
  /** The least virtual time from one frame to the next. */
  readonly frameMs: number;
  /** The class of every `Graphics`, where a maker has its own. */
  readonly graphicsClass?: string | undefined;
  /** From the JAD or the manifest. */
  appProperty(name: string): string | null;
  vibrate(ms: number): void;
  /** Only a trial run has this. It hears of what is painted on a surface, before any clip. */
  watch?: ((mark: Mark, area: Rect, surface: Size) => void) | undefined;
}

declare module '../vm/library' {
  interface Host extends MidpHost {}
}
