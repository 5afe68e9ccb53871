// Says what is wrong with a text that JSON.parse has refused. Its own messages differ between
// browsers, often give no place, and quote the text raw.
import { phrase, type Words } from './language/words';

/** A string, number or constant. */
const SCALAR = /"(?:[^"\\\p{Cc}]|\\["\\/bfnrtu])*"|-?\d[\d.eE+-]*|true|false|null/gu;

/** What people get wrong, as it looks once each scalar is a single 0. */
const MISTAKES: readonly [RegExp, (line: number) => Words][] = [
  [/\/[/*]/, (line) => phrase('It is not valid JSON: line {line} has a comment.', { line })],
  [
    /['‘’“”„]/,
    (line) => phrase('It is not valid JSON: line {line} needs straight double quotes.', { line }),
  ],
  [
    /"/,
    (line) =>
      phrase('It is not valid JSON: line {line} has an unclosed quote or a lone backslash.', {
        line,
      }),
  ],
  [
    /,\s*[,}\]]/,
    (line) => phrase('It is not valid JSON: line {line} has a comma too many.', { line }),
  ],
  [
    /[0}\]]\s*[0{[]/,
    (line) => phrase('It is not valid JSON: line {line} lacks a comma or a colon.', { line }),
  ],
  [
    /[^0{}[\]:, \t\r\n]/,
    (line) =>
      phrase('It is not valid JSON: line {line} has a word or sign that does not belong.', {
        line,
      }),
  ],
];

function isUnclosed(outline: string): boolean {
  return outline.replaceAll(/[^{[]/g, '').length > outline.replaceAll(/[^}\]]/g, '').length;
}

export function mistakeIn(text: string): Words {
  // Read as UTF-8, every other byte of UTF-16 is a zero.
  if (/[{"]\0/.test(text)) return phrase('It is in UTF-16, and must be saved as UTF-8.');

  const outline = text.replaceAll(SCALAR, '0');
  if (isUnclosed(outline))
    return phrase('It is not valid JSON: it is cut short, or lacks a closing bracket.');
  const [first] = MISTAKES.map(([pattern, onLine]) => ({ at: outline.search(pattern), onLine }))
    .filter(({ at }) => at >= 0)
    .toSorted((a, b) => a.at - b.at);
  if (!first) return phrase('It is not valid JSON: a bracket, colon or value is out of place.');
  return first.onLine(outline.slice(0, first.at).split('\n').length);
}
