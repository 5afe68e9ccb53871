// Which games are shown, and in what order.
import { locale, phrase } from '../../../common/language/words';
import { byRecency, type LibraryEntry } from '../../../common/library/entry';

type Comparison = (a: LibraryEntry, b: LibraryEntry) => number;

export const ORDER_NAMES = {
  recent: phrase('order|Recent'),
  title: phrase('order|Title'),
  timePlayed: phrase('order|Time played'),
};

type Order = keyof typeof ORDER_NAMES;

function comparisonFor(order: Order, language: string): Comparison {
  const titles = new Intl.Collator(language, { numeric: true });
  const byTitle: Comparison = (a, b) =>
    titles.compare(a.title, b.title) || titles.compare(a.fileName, b.fileName);
  const byTime: Comparison = (a, b) => b.playedMs - a.playedMs || byTitle(a, b);
  return { recent: byRecency, title: byTitle, timePlayed: byTime }[order];
}

export interface Browsing {
  query: string;
  onlyFavourites: boolean;
  order: Order;
}

export const EVERYTHING: Browsing = { query: '', onlyFavourites: false, order: 'recent' };

/** Not every mark: in Indian scripts they are the vowels. */
const ACCENTS_AND_INVISIBLES = /(?=\p{M})\p{Diacritic}|\p{Cf}/gu;
/** Unicode does not take these apart. */
const PLAIN_LETTERS: Record<string, string> = { Ø: 'O', Ł: 'L', Đ: 'D', Ħ: 'H', Æ: 'AE', Œ: 'OE' };

/** Down and then up, so that ẞ, ß and ss come out alike, as do Greek's two small sigmas. */
function folded(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .toUpperCase()
    .replaceAll(ACCENTS_AND_INVISIBLES, '')
    .replaceAll(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

const foldedNames = new WeakMap<LibraryEntry, string>();

function namesOf(game: LibraryEntry): string {
  const names = foldedNames.get(game) ?? folded(`${game.title} ${game.vendor} ${game.fileName}`);
  foldedNames.set(game, names);
  return names;
}

/** A game must have every word of the query, in any order. */
export function gamesToShow(
  games: readonly LibraryEntry[],
  browsing: Browsing,
  language = locale(),
): LibraryEntry[] {
  const words = folded(browsing.query).match(/\S+/g) ?? [];
  return games
    .filter((game) => game.isFavourite || !browsing.onlyFavourites)
    .filter((game) => words.every((word) => namesOf(game).includes(word)))
    .toSorted(comparisonFor(browsing.order, language));
}
