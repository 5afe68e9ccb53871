import type { Maker } from '../../common/library/game-options';
import type { Size } from '../base/geometry';
import { BYTECODES_PER_MS } from './vm/limits';

/** With the JAR and the input, these decide all that a MIDlet does. */
export interface MidletOptions {
  screen: Size;
  keys: Maker;
  /** The most frames a second. */
  fps: number;
  /** Which of the suite's MIDlets, from 1. */
  midlet: number;
  encoding: string;
  bytecodesPerMs: number;
  /** The date at which it starts, and the time zone in minutes east of UTC. */
  startMs: number;
  utcOffset: number;
}

export const DEFAULT_OPTIONS: MidletOptions = {
  screen: { width: 240, height: 320 },
  keys: 'nokia',
  fps: 30,
  midlet: 1,
  encoding: 'UTF-8',
  bytecodesPerMs: BYTECODES_PER_MS,
  startMs: 0,
  utcOffset: 0,
};
