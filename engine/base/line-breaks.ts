import { LineBreaker } from 'linebreak';

/** Text in the pieces that a line may end with, by Unicode's rules. Each keeps the spaces after it. */
export function unbreakablePieces(text: string): string[] {
  const breaker = new LineBreaker(text);
  const pieces: string[] = [];
  let start = 0;
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) {
    pieces.push(text.slice(start, next.position));
    start = next.position;
  }
  return pieces;
}
