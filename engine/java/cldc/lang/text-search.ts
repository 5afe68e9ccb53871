/** For longer patterns the engine's own search can take the product of the two lengths. */
const LONGEST_PLAIN_PATTERN = 32;

/** Knuth, Morris and Pratt's search. */
function findLong(text: string, pattern: string, from: number): number {
  const fallbacks = new Int32Array(pattern.length);
  const advance = (matched: number, unit: number): number => {
    while (matched > 0 && pattern.charCodeAt(matched) !== unit)
      matched = fallbacks[matched - 1] ?? 0;
    return pattern.charCodeAt(matched) === unit ? matched + 1 : 0;
  };
  for (let at = 1; at < pattern.length; at++)
    fallbacks[at] = advance(fallbacks[at - 1] ?? 0, pattern.charCodeAt(at));
  for (let at = from, matched = 0; at < text.length; at++) {
    matched = advance(matched, text.charCodeAt(at));
    if (matched === pattern.length) return at + 1 - matched;
  }
  return -1;
}

/** As `indexOf`, in a time that grows only with the text that is passed over. */
export function findText(text: string, pattern: string, from: number): number {
  if (pattern.length <= LONGEST_PLAIN_PATTERN) return text.indexOf(pattern, from);
  return pattern.length > text.length - from ? -1 : findLong(text, pattern, from);
}
