// What a Java game can be set to. Each is guessed when it is added, and the player may overrule it.
import * as z from 'zod/mini';
import type { Size } from '../geometry';
import { phrase, type Words } from '../language/words';
import { FULL_SPEED, SPEEDS } from '../settings';

export const MAKERS = ['nokia', 'siemens', 'motorola', 'samsung', 'lg', 'sony'] as const;
export type Maker = (typeof MAKERS)[number];

/** In pixels, on either side. */
export const SCREEN_SIDE = { least: 32, most: 1024 };
export const MOST_FPS = 120;
const ENCODINGS = ['UTF-8', 'ISO-8859-1', 'windows-1252', 'windows-1251', 'GBK'] as const;
/** In millions of bytecodes a second. */
const PROCESSORS = [1, 5, 20, 200, 1000] as const;

const side = z.int().check(z.gte(SCREEN_SIDE.least), z.lte(SCREEN_SIDE.most));

export const gameOptionsSchema = z.object({
  screen: z.object({ width: side, height: side }),
  keys: z.enum(MAKERS),
  /** The most frames a second. */
  fps: z.int().check(z.gte(1), z.lte(MOST_FPS)),
  /** Of text whose encoding the game does not name. */
  encoding: z.enum(ENCODINGS),
  processor: z.literal(PROCESSORS),
  /** In percent of real time. */
  speed: z.literal(SPEEDS),
});

export type GameOptions = z.infer<typeof gameOptionsSchema>;
export type OptionName = keyof GameOptions;

export const USUAL_OPTIONS: GameOptions = {
  screen: { width: 240, height: 320 },
  keys: 'nokia',
  fps: 30,
  encoding: 'UTF-8',
  processor: 200,
  speed: FULL_SPEED,
};

const SCREENS = [
  [96, 65],
  [101, 64],
  [101, 80],
  [120, 160],
  [128, 128],
  [130, 130],
  [128, 160],
  [132, 176],
  [176, 208],
  [176, 220],
  [208, 208],
  [240, 320],
  [320, 240],
  [240, 400],
  [352, 416],
  [360, 640],
  [640, 360],
  [480, 800],
] as const;

const MAKER_NAMES: Record<Maker, string> = {
  nokia: 'Nokia',
  siemens: 'Siemens',
  motorola: 'Motorola',
  samsung: 'Samsung',
  lg: 'LG',
  sony: 'Sony Ericsson',
};

const ENCODING_NAMES: Record<GameOptions['encoding'], Words> = {
  'UTF-8': 'UTF-8',
  'ISO-8859-1': 'Latin-1',
  'windows-1252': phrase('encoding|Western'),
  'windows-1251': phrase('encoding|Cyrillic'),
  GBK: phrase('encoding|Chinese'),
};

const PROCESSOR_NAMES: Record<GameOptions['processor'], Words> = {
  1: phrase('As in {year}', { year: 2002 }),
  5: phrase('As in {year}', { year: 2004 }),
  20: phrase('As in {year}', { year: 2008 }),
  200: phrase('processor|Fast'),
  1000: phrase('processor|Fastest'),
};

export const labelOfSize = ({ width, height }: Size) => `${width}×${height}`;

export interface OptionField<Value> {
  label: Words;
  values: readonly Value[];
  labelOf(value: Value): Words;
  /** A game that is under way keeps the value that it started with. */
  needsRestart: boolean;
}

/** How the pause menu and Preferences offer each option. */
export const OPTION_FIELDS: { [Name in OptionName]: OptionField<GameOptions[Name]> } = {
  screen: {
    label: phrase('Screen'),
    values: SCREENS.map(([width, height]) => ({ width, height })),
    labelOf: labelOfSize,
    needsRestart: true,
  },
  keys: {
    label: phrase('Keys'),
    values: MAKERS,
    labelOf: (maker) => MAKER_NAMES[maker],
    needsRestart: false,
  },
  fps: {
    label: phrase('Frame cap'),
    values: [10, 15, 20, 25, 30, 40, 60],
    labelOf: (fps) => phrase('{fps} fps', { fps }),
    needsRestart: false,
  },
  encoding: {
    label: phrase('Encoding'),
    values: ENCODINGS,
    labelOf: (encoding) => ENCODING_NAMES[encoding],
    needsRestart: true,
  },
  processor: {
    label: phrase('Processor'),
    values: PROCESSORS,
    labelOf: (processor) => PROCESSOR_NAMES[processor],
    needsRestart: true,
  },
  speed: {
    label: phrase('Speed'),
    values: SPEEDS,
    labelOf: (speed) => `${speed}%`,
    needsRestart: false,
  },
};
