import type * as z from 'zod/mini';
import { PHONE_KEYS } from '../keys';
import { locale, Phrase, phrase, type Words } from '../language/words';
import { skinSchema, type ScreenSpec, type Skin, type SkinProblem } from '../skin';

type Box = ScreenSpec['box'];
export type Fault = Omit<SkinProblem, 'file'>;

const NOT_VALID = phrase('It is not valid.');
const KINDS: Record<string, Words> = {
  string: phrase('It must be text in quotes.'),
  number: phrase('It must be a number.'),
  int: phrase('It must be a whole number.'),
  object: phrase('It must be an object, in { }.'),
  tuple: phrase('It must be a list, in [ ].'),
};
/** By the id that the schema gives each. */
const PATTERNS: Record<string, Words> = {
  colour: phrase('It must be a colour such as "#ff8800".'),
  path: phrase('It must be SVG path data.'),
  picture: phrase('It must be the name of an .svg, .png, .jpg or .webp file in the same folder.'),
};

function oneOf(values: readonly unknown[]): Words {
  const written = values.map((value) => JSON.stringify(value));
  const choices = new Phrase(() =>
    new Intl.ListFormat(locale(), { type: 'disjunction' }).format(written),
  );
  return typeof values[0] === 'number'
    ? phrase('It must be the number {choices}.', { choices })
    : phrase('It must be {choices}.', { choices });
}

function atLeast({ origin, minimum }: z.core.$ZodIssueTooSmall): Words {
  if (origin === 'string' || origin === 'array') return phrase('It must not be empty.');
  return phrase('It must be at least {least}.', { least: Number(minimum) });
}

function atMost({ origin, maximum }: z.core.$ZodIssueTooBig): Words {
  const most = Number(maximum);
  if (origin === 'string') return phrase('It must be at most {most} characters long.', { most });
  if (origin === 'array') return phrase('It must be at most {most} items long.', { most });
  return phrase('It must be at most {most}.', { most });
}

/** Zod's findings in plain words. */
function causeOf(issue: z.core.$ZodIssue): Words {
  if (issue.input === undefined) return phrase('field|It is missing.');
  if (issue.code === 'invalid_type') return KINDS[issue.expected] ?? NOT_VALID;
  if (issue.code === 'invalid_format') return PATTERNS[issue.message] ?? NOT_VALID;
  if (issue.code === 'invalid_value') return oneOf(issue.values);
  if (issue.code === 'invalid_union' && 'options' in issue && issue.options)
    return oneOf(issue.options);
  if (issue.code === 'too_small') return atLeast(issue);
  return issue.code === 'too_big' ? atMost(issue) : NOT_VALID;
}

function contains(outer: Box, { x, y, width, height }: Box): boolean {
  const [right, bottom] = [outer.x + outer.width, outer.y + outer.height];
  return x >= outer.x && y >= outer.y && x + width <= right && y + height <= bottom;
}

function centreOf({ x, y, width, height }: Box): Box {
  return { x: x + width / 2, y: y + height / 2, width: 0, height: 0 };
}

/** What the schema cannot say: the screen must be seen, and every key reached. */
function geometryFaults({ width, height, screen, keys }: Skin): Fault[] {
  const picture = { x: 0, y: 0, width, height };
  const parts = [
    { field: 'screen.box', box: screen.box },
    ...PHONE_KEYS.map((key) => ({ field: `keys.${key}`, box: keys[key] })),
  ];
  return parts.flatMap(({ field, box }) => {
    if (!contains(picture, box)) {
      const cause = phrase('It reaches outside the picture, which is {width}×{height}.', {
        width,
        height,
      });
      return [{ field, cause }];
    }
    const cover = parts.find((other) => other.box !== box && contains(other.box, centreOf(box)));
    if (!cover) return [];
    return [{ field, cause: phrase('It has its centre under {other}.', { other: cover.field }) }];
  });
}

function isFromNewerRelease(stored: unknown): boolean {
  const isObject = typeof stored === 'object' && stored !== null;
  return (
    isObject && 'version' in stored && typeof stored.version === 'number' && stored.version > 1
  );
}

/** The skin that the contents of a `skin.json` describe, or why there is none. */
export function checkSkin(stored: unknown): { skin: Skin } | { faults: Fault[] } {
  if (isFromNewerRelease(stored)) {
    const cause = phrase('It is of a newer Candybar; this one reads 1.');
    return { faults: [{ field: 'version', cause }] };
  }
  const { data: skin, error } = skinSchema.safeParse(stored, { reportInput: true });
  const faults = skin
    ? geometryFaults(skin)
    : error.issues.map((issue) => ({ field: issue.path.join('.') || null, cause: causeOf(issue) }));
  return skin && faults.length === 0 ? { skin } : { faults };
}
