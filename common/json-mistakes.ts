// Says what is wrong with a text that JSON.parse has refused. Its own messages differ between
// browsers, often give no place, and quote the text raw.

/** A string, number or constant. */
const SCALAR = /"(?:[^"\\\p{Cc}]|\\["\\/bfnrtu])*"|-?\d[\d.eE+-]*|true|false|null/gu;

/** What people get wrong, as it looks once each scalar is a single 0. */
const MISTAKES: readonly [RegExp, string][] = [
  [/\/[/*]/, 'has a comment'],
  [/['‘’“”„]/, 'needs straight double quotes'],
  [/"/, 'has an unclosed quote or a lone backslash'],
  [/,\s*[,}\]]/, 'has a comma too many'],
  [/[0}\]]\s*[0{[]/, 'lacks a comma or a colon'],
  [/[^0{}[\]:, \t\r\n]/, 'has a word or sign that does not belong'],
];

function isUnclosed(outline: string): boolean {
  return outline.replaceAll(/[^{[]/g, '').length > outline.replaceAll(/[^}\]]/g, '').length;
}

/** The rest of "The file …". */
export function mistakeIn(text: string): string {
  // Read as UTF-8, every other byte of UTF-16 is a zero.
  if (/[{"]\0/.test(text)) return 'is in UTF-16, and must be saved as UTF-8';

  const outline = text.replaceAll(SCALAR, '0');
  if (isUnclosed(outline)) return 'is not valid JSON: it is cut short, or lacks a closing bracket';
  const [first] = MISTAKES.map(([pattern, words]) => ({ at: outline.search(pattern), words }))
    .filter(({ at }) => at >= 0)
    .toSorted((a, b) => a.at - b.at);
  if (!first) return 'is not valid JSON: a bracket, colon or value is out of place';
  const line = outline.slice(0, first.at).split('\n').length;
  return `is not valid JSON: line ${line} ${first.words}`;
}
