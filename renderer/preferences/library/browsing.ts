// Which games are shown, and in what order.
import { byRecency, type LibraryEntry } from '../../../common/library/entry';

type Comparison = (a: LibraryEntry, b: LibraryEntry) => number;

const TITLES = new Intl.Collator(undefined, { numeric: true });
const byTitle: Comparison = (a, b) =>
  TITLES.compare(a.title, b.title) || TITLES.compare(a.fileName, b.fileName);

export const ORDERS = {
  Recent: byRecency,
  Title: byTitle,
  'Time played': (a, b) => b.playedMs - a.playedMs || byTitle(a, b),
} satisfies Record<string, Comparison>;

export interface Browsing {
  query: string;
  onlyFavourites: boolean;
  order: keyof typeof ORDERS;
}

export const EVERYTHING: Browsing = { query: '', onlyFavourites: false, order: 'Recent' };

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
export function gamesToShow(games: readonly LibraryEntry[], browsing: Browsing): LibraryEntry[] {
  const words = folded(browsing.query).match(/\S+/g) ?? [];
  return games
    .filter((game) => game.isFavourite || !browsing.onlyFavourites)
    .filter((game) => words.every((word) => namesOf(game).includes(word)))
    .toSorted(ORDERS[browsing.order]);
}
