import { HANDSETS } from '../../common/handsets';
import { catalogueInUse, type Catalogue } from '../../common/language/words';

const LATIN_WORD = /[a-z]{3,}/g;
const ICU_SYNTAX = /\{\w+(\}|, \w+)|\w+ \{/g;

/** The same in every language. */
const NAMES = ['Candybar', 'Enter', 'Esc', 'Shift', ...HANDSETS.map(({ name }) => name)];

const wordsIn = (text: string) => text.toLowerCase().match(LATIN_WORD) ?? [];

const borrowings = new WeakMap<Catalogue, Set<string> | null>();

/** The Latin words that a language uses, such as "GIF". Null if it is itself written in Latin. */
function borrowedBy(catalogue: Catalogue): Set<string> | null {
  if (new Intl.Locale(catalogue.tag).maximize().script === 'Latn') return null;
  const translations = Object.values(catalogue.messages).join(' ').replace(ICU_SYNTAX, ' ');
  return new Set(wordsIn(`${translations} ${NAMES.join(' ')} English Español`));
}

/** In a language with another script, English that is left over gives itself away. */
export function leftInEnglish(text: string): string[] {
  const catalogue = catalogueInUse();
  if (!borrowings.has(catalogue)) borrowings.set(catalogue, borrowedBy(catalogue));
  const borrowed = borrowings.get(catalogue);
  const isLeft = borrowed && wordsIn(text).some((word) => !borrowed.has(word));
  return isLeft ? [`"${text}" has English in it`] : [];
}
