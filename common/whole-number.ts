/** A number as a person typed it, if it is whole and from 0 to `most`. */
export function wholeNumberIn(text: string, most: number): number | undefined {
  return /^\d+$/.test(text) && Number(text) <= most ? Number(text) : undefined;
}

/** For a command line, which is always in English. Throws a message fit to show. */
export function parseWholeNumber(text: string, noun: string, most: number): number {
  const number = wholeNumberIn(text, most);
  if (number !== undefined) return number;
  throw new Error(`A ${noun} is a whole number from 0 to ${most}, not "${text}".`);
}
