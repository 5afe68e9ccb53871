import * as z from 'zod/mini';
import {
  gameOptionsSchema,
  USUAL_OPTIONS,
  type GameOptions,
} from '../../common/library/game-options';

const BYTECODES_PER_MS_PER_MILLION = 1000;
const ENGLISH_LOCALE = 'en-US';

/** With the JAR and the input, these decide all that a MIDlet does. */
export const midletOptionsSchema = z.extend(
  z.pick(gameOptionsSchema, { screen: true, keys: true, fps: true }),
  {
    /** Which of the suite's MIDlets, from 1. */
    midlet: z.int().check(z.gte(1)),
    encoding: z.string(),
    /** For `microedition.locale`. A moment that names none was played in English. */
    locale: z._default(z.string(), ENGLISH_LOCALE),
    bytecodesPerMs: z.int().check(z.gte(1)),
    /** The date at which it starts, and the time zone in minutes east of UTC. */
    startMs: z.number(),
    utcOffset: z.number(),
  },
);

export type MidletOptions = z.infer<typeof midletOptionsSchema>;

/** As phones wrote a language: with its likeliest country, and no script. */
export function midletLocaleOf(tag: string): string {
  const { language, region } = new Intl.Locale(tag).maximize();
  return region ? `${language}-${region}` : language;
}

/** For the suite's first MIDlet, in English, at the start of 1970. */
export function midletOptionsOf({
  screen,
  keys,
  fps,
  encoding,
  processor,
}: GameOptions): MidletOptions {
  const bytecodesPerMs = processor * BYTECODES_PER_MS_PER_MILLION;
  const start = { midlet: 1, locale: ENGLISH_LOCALE, startMs: 0, utcOffset: 0 };
  return { screen, keys, fps, encoding, bytecodesPerMs, ...start };
}

export const DEFAULT_OPTIONS = midletOptionsOf(USUAL_OPTIONS);
