import type { Simulator } from '../../engine/simulator';
import type { JavaCommand } from './commands';

/** What differs between one of the phone's games and a Java game. */
export interface Driver {
  simulator: Simulator;
  /** As RGBA bytes. */
  picture(): { width: number; height: number; data: Uint8Array | Uint8ClampedArray };
  startAfresh(seed: number): void;
  /** Only a Java game has these commands. */
  performJava?(command: JavaCommand): void | Promise<void>;
}
