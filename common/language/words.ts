// What Candybar says, in the language in use. Messages are written in English, in ICU's syntax.
import { IntlMessageFormat } from 'intl-messageformat';

export interface Catalogue {
  /** As BCP 47 writes it. */
  tag: string;
  /** Translations, by their English. */
  messages: Readonly<Record<string, string | undefined>>;
}

export const ENGLISH: Catalogue = { tag: 'en', messages: {} };

/** Comes between a note for the translator and the message: `dialler|Clear`. */
export const CONTEXT_MARK = '|';

/** Words that are made each time that they are shown, and so follow a change of language. */
export class Phrase {
  constructor(readonly toString: () => string) {}
}

/** A string is for what no language changes, such as a number or a name, or for what is shown at once. */
export type Words = string | Phrase;

export type Values = Record<string, Words | number | Date>;

// It would list every locale that `Intl` has, which slows the start. Only a date skeleton needs one.
IntlMessageFormat.resolveLocale = () => undefined;

let inUse = ENGLISH;
const formats = new Map<string, IntlMessageFormat>();

export function speak(catalogue: Catalogue): void {
  inUse = catalogue;
  formats.clear();
}

export function catalogueInUse(): Catalogue {
  return inUse;
}

/** For `Intl`. Our English is British, with the day before the month. */
export function locale(): string {
  return inUse.tag === ENGLISH.tag ? 'en-GB' : inUse.tag;
}

export function withoutContext(message: string): string {
  return message.slice(message.indexOf(CONTEXT_MARK) + 1);
}

function translationOf(message: string): string {
  return inUse.messages[message] ?? withoutContext(message);
}

export function formatOf(message: string): IntlMessageFormat {
  const format = formats.get(message) ?? new IntlMessageFormat(translationOf(message), locale());
  formats.set(message, format);
  return format;
}

/** A message in the language in use now. With no values it is plain text, and needs no escapes. */
export function t(message: string, values?: Values): string {
  if (!values) return translationOf(message);
  const parts = formatOf(message).format<Phrase>(values);
  return Array.isArray(parts) ? parts.join('') : String(parts);
}

/** As `t`, for words that are kept: in a table, or by a screen that may be open when the language changes. */
export function phrase(message: string, values?: Values): Phrase {
  return new Phrase(() => t(message, values));
}

/** Whole sentences, one after another. Empty ones are left out. */
export function sentences(...all: (Words | false | null | undefined)[]): string {
  const [opening = '', ...rest] = all.map((words) => String(words || '')).filter(Boolean);
  return rest.reduce(
    (first, second) => t('two sentences|{first} {second}', { first, second }),
    opening,
  );
}

/** A label, said as a sentence. */
export function stated(words: Words): string {
  return t('a sentence|{words}.', { words });
}

/** "a, b, c". `Intl.ListFormat` has no style that leaves out the "and" in every language. */
export function listed(items: readonly Words[]): string {
  const [opening = '', ...rest] = items.map(String);
  return rest.reduce((first, second) => t('a list|{first}, {second}', { first, second }), opening);
}
