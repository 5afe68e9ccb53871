// The catalogue files, and the characters that each needs of the LCD's fonts.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { messageOf } from '../../common/errors';

export const CATALOGUES_FOLDER = 'assets/languages';
export const SUPPLEMENTS_FOLDER = 'assets/fonts/languages';

const fileSchema = z.object({
  name: z.string().check(z.minLength(1)),
  messages: z.record(z.string(), z.string()),
});

export type CatalogueFile = z.infer<typeof fileSchema> & { tag: string; file: string };

function readCatalogue(file: string): CatalogueFile {
  try {
    const tag = path.basename(file, '.json');
    // Throws unless it is a language's tag.
    Intl.getCanonicalLocales(tag);
    const text = new TextDecoder().decode(readFileSync(file));
    return { ...fileSchema.parse(JSON.parse(text)), tag, file };
  } catch (cause) {
    throw new Error(`${file} cannot be read: ${messageOf(cause)}`, { cause });
  }
}

export function readCatalogues(folder = CATALOGUES_FOLDER): CatalogueFile[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .toSorted()
    .map((name) => readCatalogue(`${folder}/${name}`));
}

/** Browsers differ in which of these they put in a date or a number. */
const NO_BREAK_SPACES = '\u00a0\u202f';
const DATE_STYLES = ['full', 'medium'] as const;

/** The first week of each month has every name of a month and of a day. */
function intlText(tag: string): string {
  const days = Array.from({ length: 12 * 7 }, (_, at) => new Date(2004, at % 12, 1 + at / 12));
  const dates = DATE_STYLES.flatMap((dateStyle) => {
    const format = new Intl.DateTimeFormat(tag, { dateStyle, timeStyle: 'short' });
    return days.map((day) => format.format(day));
  });
  const weekdays = days.map((day) => day.toLocaleDateString(tag, { weekday: 'short' }));
  return [...dates, ...weekdays, NO_BREAK_SPACES].join('');
}

/** Each once, and in both cases, since headings are put in capitals. */
export function charactersIn(text: string): string[] {
  return [...new Set(text + text.toUpperCase() + text.toLowerCase())]
    .filter((character) => character > '~')
    .toSorted();
}

export function charactersOf({ tag, name, messages }: CatalogueFile): string[] {
  return charactersIn([name, intlText(tag), ...Object.values(messages)].join(''));
}
