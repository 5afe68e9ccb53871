import type * as z from 'zod/mini';
import { PHONE_KEYS } from '../keys';
import { skinSchema, type ScreenSpec, type Skin, type SkinProblem } from '../skin';

type Box = ScreenSpec['box'];
export type Fault = Omit<SkinProblem, 'file'>;

const KINDS: Record<string, string> = {
  string: 'text in quotes',
  number: 'a number',
  int: 'a whole number',
  object: 'an object, in { }',
  tuple: 'a list, in [ ]',
};
const UNITS: Record<string, string> = { string: ' characters long', array: ' items long' };

function oneOf(values: readonly unknown[]): string {
  const choices = values.map((value) => JSON.stringify(value));
  const list = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices);
  return typeof values[0] === 'number' ? `must be the number ${list}` : `must be ${list}`;
}

/** Zod's findings in plain words. A pattern has words of its own, in the schema. */
function causeOf(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'is missing';
  if (issue.code === 'invalid_type') return `must be ${KINDS[issue.expected] ?? issue.expected}`;
  if (issue.code === 'invalid_value') return oneOf(issue.values);
  if (issue.code === 'invalid_union' && Array.isArray(issue.options)) return oneOf(issue.options);
  if (issue.code === 'too_small') {
    return issue.origin in UNITS ? 'must not be empty' : `must be at least ${issue.minimum}`;
  }
  if (issue.code === 'too_big')
    return `must be at most ${issue.maximum}${UNITS[issue.origin] ?? ''}`;
  return 'is not valid';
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
      return [{ field, cause: `reaches outside the picture, which is ${width}×${height}` }];
    }
    const cover = parts.find((other) => other.box !== box && contains(other.box, centreOf(box)));
    return cover ? [{ field, cause: `has its centre under ${cover.field}` }] : [];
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
    return { faults: [{ field: 'version', cause: 'is of a newer Candybar; this one reads 1' }] };
  }
  const { data: skin, error } = skinSchema.safeParse(stored, { error: causeOf });
  const faults = skin
    ? geometryFaults(skin)
    : error.issues.map(({ path, message }) => ({ field: path.join('.') || null, cause: message }));
  return skin && faults.length === 0 ? { skin } : { faults };
}
