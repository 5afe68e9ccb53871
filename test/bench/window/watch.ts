// Times a key by the pixels that only that key changes.
import { setTimeout as sleep } from 'node:timers/promises';
import { bottomOf, rightOf, type Rect } from '../../../engine/base/geometry';
import { noise } from '../../../engine/base/noise';
import { evenly } from '../../support/evenly';
import type { Display } from './display';
import { FRAME_MS } from '../measure';

const TRIALS = 6;
const TELLTALES = 40;
const PRESSES = 60;
const HOLD_MS = 50;
const POLL_MS = 0.2;
const PATIENCE_MS = 1000;

/** A key that changes the LCD, one that changes it back, and how long all takes to come to rest. */
export interface Toggle {
  there: string;
  back: string;
  restMs: number;
  /** The share of the key's own pixels that other things, such as bubbles, may also change. */
  strays?: number;
}

async function tap(display: Display, key: string, restMs: number): Promise<void> {
  display.key(key, 'down');
  await sleep(HOLD_MS);
  display.key(key, 'up');
  await sleep(restMs);
}

/** Some of the LCD's pixels that are always one colour before the key, and never after. */
async function findTelltales(
  display: Display,
  lcd: Rect,
  { there, back, restMs }: Toggle,
): Promise<number[]> {
  const [before, after]: [Uint32Array[], Uint32Array[]] = [[], []];
  for (let trial = 0; trial < TRIALS; trial++) {
    await tap(display, there, restMs);
    after.push(display.rowsOf(lcd));
    await tap(display, back, restMs);
    before.push(display.rowsOf(lcd));
  }
  const isTelltale = (at: number) =>
    before.every((shot) => shot[at] === before[0]?.[at]) &&
    after.every((shot) => shot[at] !== before[0]?.[at]);

  const telltales: number[] = [];
  for (let y = lcd.y; y < bottomOf(lcd); y++) {
    for (let x = lcd.x; x < rightOf(lcd); x++) {
      if (isTelltale(display.indexOf({ x, y: y - lcd.y })))
        telltales.push(display.indexOf({ x, y }));
    }
  }
  if (telltales.length === 0) throw new Error(`${there} changes no pixel of its own.`);
  return evenly(telltales, TELLTALES);
}

const NEVER_SET = new Int32Array(new SharedArrayBuffer(4));

/** Blocks between looks, since a timer cannot wait for less than a millisecond. */
function timeChange(display: Display, toggle: Toggle, telltales: number[]): number {
  const { there: key, strays = 0 } = toggle;
  const look = () => telltales.map((index) => display.pixels(index, 1)[0]);
  const resting = look();
  const pressedAt = performance.now();
  display.key(key, 'down');
  while (performance.now() - pressedAt < PATIENCE_MS) {
    const changed = look().filter((colour, at) => colour !== resting[at]);
    if (changed.length > strays * telltales.length) return performance.now() - pressedAt;
    Atomics.wait(NEVER_SET, 0, 0, POLL_MS);
  }
  throw new Error(`${key} changed nothing.`);
}

/** From handing each key to the X server until the change is in the server's screen. */
export async function timeToggles(display: Display, lcd: Rect, toggle: Toggle): Promise<number[]> {
  const telltales = await findTelltales(display, lcd, toggle);
  const times: number[] = [];
  for (let press = 0; press < PRESSES; press++) {
    times.push(timeChange(display, toggle, telltales));
    await sleep(HOLD_MS);
    display.key(toggle.there, 'up');
    await sleep(HOLD_MS);
    // Up to a frame more of rest, so that presses fall anywhere between two frames.
    await tap(display, toggle.back, toggle.restMs + noise(press) * FRAME_MS);
  }
  return times;
}
