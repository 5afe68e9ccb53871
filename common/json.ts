import { mistakeIn } from './json-mistakes';

// Both are far above any real file.
export const MAX_JSON_DEPTH = 32;
export const MAX_JSON_ITEMS = 20_000;

/** Looks at the text, so that a file of endless brackets or commas is refused before it is built. */
function requireModestShape(text: string): void {
  const outerCounts: number[] = [];
  let count = 1;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '\\') at++;
    else if (character === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (character === ',') count++;
    else if (character === '}' || character === ']') count = outerCounts.pop() ?? 1;
    else if (character === '{' || character === '[') {
      outerCounts.push(count);
      count = 1;
    }
    if (outerCounts.length > MAX_JSON_DEPTH) {
      throw new Error(`is nested more than ${MAX_JSON_DEPTH} deep`);
    }
    if (count > MAX_JSON_ITEMS) throw new Error(`has a list of over ${MAX_JSON_ITEMS} items`);
  }
}

/** Parses a file that a person may have edited. Throws the rest of "The file …". */
export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Error('is empty');
  requireModestShape(text);
  const json = text.replace(/^\uFEFF/, '');
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new Error(mistakeIn(json), { cause: error });
  }
}
