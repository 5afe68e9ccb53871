import { HANDSETS } from '../../common/handsets';
import { catalogueInUse, type Catalogue } from '../../common/language/words';

const LATIN_WORD = /[a-z]{3,}/g;
const POINTED_TIME = /\d:\d\d\.\d/;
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

function hasWrongDecimalMark(text: string, { tag }: Catalogue): boolean {
  return POINTED_TIME.test(text) && !(0.5).toLocaleString(tag).includes('.');
}

/** English that is left over gives itself away by its script, or by its decimal point. */
export function leftInEnglish(text: string): string[] {
  const catalogue = catalogueInUse();
  if (!borrowings.has(catalogue)) borrowings.set(catalogue, borrowedBy(catalogue));
  const borrowed = borrowings.get(catalogue);
  const isLeft = borrowed && wordsIn(text).some((word) => !borrowed.has(word));
  return isLeft || hasWrongDecimalMark(text, catalogue) ? [`"${text}" has English in it`] : [];
}
