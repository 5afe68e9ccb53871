import * as z from 'zod/mini';
import { PHONE_KEYS, type PhoneKey } from './keys';
import type { Words } from './language/words';
import { respelled } from './spelling';

export const MAX_NAME_LENGTH = 12;
const MAX_LIGHTS = 8;
const MAX_PATH_LENGTH = 4000;

const length = z.number().check(z.gte(1));
const side = z.number().check(z.gte(100), z.lte(10_000));
const name = z.string().check(z.minLength(1), z.maxLength(MAX_NAME_LENGTH));
// A pattern's message is an id, for which skins/check-skin.ts has the words.
const colour = z.string().check(z.regex(/^#[0-9a-fA-F]{6}$/, 'colour'));

/** A rectangle in the units of the handset's picture. */
const box = { x: z.number(), y: z.number(), width: length, height: length };

const keySchema = z.object({
  ...box,
  radius: z.optional(z.number().check(z.nonnegative(), z.describe('Rounds the corners.'))),
  path: z.optional(
    z
      .string()
      .check(
        z.maxLength(MAX_PATH_LENGTH),
        z.regex(/^\s*[Mm][-+.,\d\sEeMmZzLlHhVvCcSsQqTtAa]+$/, 'path'),
        z.describe('The outline as SVG path data, for a key that is not a rounded box.'),
      ),
  ),
});

// Not a record, which would refuse a key that it does not know.
// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- `fromEntries` forgets the names.
const keysShape = Object.fromEntries(PHONE_KEYS.map((key) => [key, keySchema])) as Record<
  PhoneKey,
  typeof keySchema
>;

const lcd = {
  box: z.object(box).check(z.describe('Where the LCD is. It is fitted inside this box.')),
  width: z.int().check(z.gte(96), z.lte(480), z.describe('In LCD pixels.')),
  height: z.int().check(z.gte(65), z.lte(640), z.describe('In LCD pixels.')),
};

export const WALLPAPERS = [
  'waves',
  'stripes',
  'bubbles',
  'blocks',
  'rays',
  'chevrons',
  'quilt',
  'ripples',
] as const;

const lightSchema = z
  .object({ name, backlight: colour, ink: colour })
  .check(z.describe('The colours of a clear pixel and a dark one.'));

const themeSchema = z.object({
  wallpaper: z.enum(WALLPAPERS),
  backgroundTop: colour,
  backgroundBottom: colour,
  text: colour,
  bar: colour,
  barText: colour,
  accent: colour,
  accentText: colour,
});

const lightsSchema = z.tuple([lightSchema], lightSchema).check(z.maxLength(MAX_LIGHTS));

const screenSchema = z.discriminatedUnion('depth', [
  z.object({ ...lcd, depth: z.literal(1), lights: lightsSchema }),
  z.object({ ...lcd, depth: z.literal([12, 16, 24]), theme: themeSchema }),
]);

/** The contents of a handset's `skin.json`. Editors show its descriptions. */
export const skinSchema = z.object({
  version: z.literal(1),
  name: name.check(z.describe('The name that menus show.')),
  image: z
    .string()
    .check(
      z.maxLength(100),
      z.regex(/^[^/\\:]+\.(?:svg|SVG|png|PNG|jpe?g|JPE?G|webp|WEBP)$/, 'picture'),
      z.describe('The picture of the whole handset, keys included: a file beside skin.json.'),
    ),
  width: side.check(z.describe('The width of the picture, in the units that boxes use.')),
  height: side.check(z.describe('The height of the picture, in the units that boxes use.')),
  glow: colour.check(z.describe('The light of a pressed key.')),
  backdrop: z
    .object({ centre: colour, edge: colour })
    .check(z.describe('The wall behind the handset.')),
  screen: screenSchema,
  keys: z.object(keysShape).check(z.describe('The box of each key, in the picture.')),
});

export type Skin = z.infer<typeof skinSchema>;
export type SkinKey = z.infer<typeof keySchema>;
export type ScreenSpec = z.infer<typeof screenSchema>;

export type Light = z.infer<typeof lightSchema>;

/** A skin and its id, which comes from the name of its folder. */
export interface Handset extends Skin {
  id: string;
  /** Where a player's own handset has its picture. It changes whenever the picture does. */
  pictureUrl?: string;
}

/** Why one of the player's own skins cannot be used. */
export interface SkinProblem {
  /** From the skins folder, such as `gold/skin.json`. */
  file: string;
  /** Such as `keys.up.x`, if the fault is in one field. */
  field: string | null;
  /** A whole sentence. */
  cause: Words;
}

/** What is in the player's skins folder. */
export interface OwnSkins {
  handsets: Handset[];
  problems: SkinProblem[];
}

/** The light of that name, or else the screen's first. */
export function chosenLight({ lights }: Extract<ScreenSpec, { depth: 1 }>, name: string): Light {
  const meant = respelled(
    name,
    lights.map((light) => light.name),
  );
  return lights.find((light) => light.name === meant) ?? lights[0];
}
