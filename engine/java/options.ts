import * as z from 'zod/mini';
import {
  gameOptionsSchema,
  USUAL_OPTIONS,
  type GameOptions,
} from '../../common/library/game-options';

const BYTECODES_PER_MS_PER_MILLION = 1000;

/** With the JAR and the input, these decide all that a MIDlet does. */
export const midletOptionsSchema = z.extend(
  z.pick(gameOptionsSchema, { screen: true, keys: true, fps: true }),
  {
    /** Which of the suite's MIDlets, from 1. */
    midlet: z.int().check(z.gte(1)),
    encoding: z.string(),
    bytecodesPerMs: z.int().check(z.gte(1)),
    /** The date at which it starts, and the time zone in minutes east of UTC. */
    startMs: z.number(),
    utcOffset: z.number(),
  },
);

export type MidletOptions = z.infer<typeof midletOptionsSchema>;

/** For the suite's first MIDlet, at the start of 1970. */
export function midletOptionsOf({
  screen,
  keys,
  fps,
  encoding,
  processor,
}: GameOptions): MidletOptions {
  const bytecodesPerMs = processor * BYTECODES_PER_MS_PER_MILLION;
  return { screen, keys, fps, encoding, bytecodesPerMs, midlet: 1, startMs: 0, utcOffset: 0 };
}

export const DEFAULT_OPTIONS = midletOptionsOf(USUAL_OPTIONS);
