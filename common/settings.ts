import * as z from 'zod/mini';
import { keyCodeOf } from './key-codes';
import { CONTROLS } from './keys';
import { buttonNumberOf, readBindings } from './read-bindings';
import type { Format } from './saves/document';
import { respelled } from './spelling';

/** The language setting that follows the system. */
export const SYSTEM_LANGUAGE = 'system';

export const MAX_VOLUME = 5;
export const VIEWS = ['desk', 'floating', 'closeUp'] as const;
/** The floating phone's sizes, in percent. */
export const FLOATING_ZOOMS = [50, 65, 80, 100, 125, 150] as const;

/** The speeds of real-time games, in percent. */
export const FULL_SPEED = 100;
export const SPEEDS = [50, 75, FULL_SPEED, 125, 150, 200] as const;
/** What makes a run practice. */
const AIDS = ['rewind', 'speed', 'hint'] as const;
export type Aid = (typeof AIDS)[number];

const MAX_BINDINGS = 256;

const name = z.string().check(z.minLength(1), z.maxLength(300));

const fewEnough = z.refine<object>((changes) => Object.keys(changes).length <= MAX_BINDINGS);

/** What differs from the default bindings. Null takes a default away. */
const rebindings = z.record(name, z.nullable(z.enum(CONTROLS))).check(fewEnough);
const storedRebindings = z.record(z.string(), z.unknown()).check(fewEnough);

const fields = {
  handset: name,
  /** A language's tag. One that is not here gives the system's. */
  language: name,
  volume: z.int().check(z.gte(0), z.lte(MAX_VOLUME)),
  muted: z.boolean(),
  vibration: z.boolean(),
  speed: z.literal(SPEEDS),
  /** The aids that the player has been warned of, and has used all the same. */
  acceptedAids: z.array(z.enum(AIDS)).check(z.maxLength(AIDS.length)),
  /** The name of one of a 1-bit screen's lights. */
  backlight: name,
  lcdGrid: z.boolean(),
  lcdShadow: z.boolean(),
  lcdGlare: z.boolean(),
  /** Pixels are enlarged by a filter that rounds their steps off. */
  smoothScaling: z.boolean(),
  view: z.enum(VIEWS),
  /** The desk view comes close to a small LCD when play begins. */
  leanIn: z.boolean(),
  /** On a touch screen, keys that suit a thumb take the place of the handset's own. */
  thumbKeys: z.boolean(),
  /** A key that is touched buzzes for a moment. */
  keyTicks: z.boolean(),
  floatingZoom: z.literal(FLOATING_ZOOMS),
  onTop: z.boolean(),
  /** By `KeyboardEvent.code`. */
  keyBindings: rebindings,
  /** By the button's number in the standard gamepad mapping. */
  padBindings: rebindings,
  numpadByLabel: z.boolean(),
  /** The keyboard hints that the player has used and no longer needs. */
  usedHints: z.array(name).check(z.maxLength(64)),
  /** The Java game that is open, and the handset to go back to when it is left. */
  openGame: z.nullable(z.object({ id: name, handsetBefore: name })),
};

const BINDING_FIELDS = [
  ['keyBindings', keyCodeOf],
  ['padBindings', buttonNumberOf],
] as const;

const settingsSchema = z.object(fields);
export const settingsChangeSchema = z.partial(settingsSchema);

export type Settings = z.infer<typeof settingsSchema>;
export type SettingsChange = Partial<Settings>;

export const DEFAULT_SETTINGS: Settings = {
  handset: 'ruby',
  language: SYSTEM_LANGUAGE,
  volume: 2,
  muted: false,
  vibration: true,
  speed: FULL_SPEED,
  acceptedAids: [],
  backlight: 'Green',
  lcdGrid: true,
  lcdShadow: true,
  lcdGlare: true,
  smoothScaling: false,
  view: 'desk',
  leanIn: true,
  thumbKeys: true,
  keyTicks: true,
  floatingZoom: 100,
  onTop: false,
  keyBindings: {},
  padBindings: {},
  numpadByLabel: false,
  usedHints: [],
  openGame: null,
};

/** The floating phone's next size in either direction, if there is one. */
export function zoomBeside(zoom: Settings['floatingZoom'], step: 1 | -1) {
  return FLOATING_ZOOMS[FLOATING_ZOOMS.indexOf(zoom) + step];
}

function withFieldsRespelled(stored: Record<string, unknown>): Record<string, unknown> {
  const names = Object.keys(fields);
  return Object.fromEntries(
    Object.entries(stored).map(([typed, value]) => [respelled(typed, names) ?? typed, value]),
  );
}

export const SETTINGS_FORMAT: Format<Settings> = {
  name: 'settings',
  version: 1,
  empty: DEFAULT_SETTINGS,
  read(stored, lastGood, part) {
    const all: Record<string, unknown> = { ...DEFAULT_SETTINGS, ...withFieldsRespelled(stored) };
    for (const [field, inputOf] of BINDING_FIELDS) {
      const changes = part(field, storedRebindings, all[field], lastGood[field]);
      all[field] = readBindings(field, changes, inputOf, lastGood[field], part);
    }
    const fallbacks: Record<string, unknown> = lastGood;
    const checked = Object.entries(fields).map(([field, schema]) => [
      field,
      part<unknown>(field, schema, all[field], fallbacks[field]),
    ]);
    return settingsSchema.parse(Object.fromEntries(checked));
  },
};
