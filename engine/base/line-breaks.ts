import { LineBreaker } from 'linebreak';

/** As in "T-spin", which is not broken. */
const LONE_LETTER = /^\p{L}-$/u;

/** Text in the pieces that a line may end with, by Unicode's rules. Each keeps the spaces after it. */
export function unbreakablePieces(text: string): string[] {
  const breaker = new LineBreaker(text);
  const pieces: string[] = [];
  let start = 0;
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) {
    const piece = text.slice(start, next.position);
    if (LONE_LETTER.test(piece) && next.position < text.length) continue;
    pieces.push(piece);
    start = next.position;
  }
  return pieces;
}
