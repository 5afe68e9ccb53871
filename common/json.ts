import { mistakeIn } from './json-mistakes';
import { phrase } from './language/words';
import { WordedError } from './worded-error';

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
      throw new WordedError(
        phrase('It is nested more than {depth} deep.', { depth: MAX_JSON_DEPTH }),
      );
    }
    if (count > MAX_JSON_ITEMS) {
      throw new WordedError(
        phrase('It has a list of over {most} items.', { most: MAX_JSON_ITEMS }),
      );
    }
  }
}

/** Parses a file that a person may have edited. Throws what is wrong with it. */
export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new WordedError(phrase('file|It is empty.'));
  requireModestShape(text);
  const json = text.replace(/^\uFEFF/, '');
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new WordedError(mistakeIn(json), { cause: error });
  }
}
