import { phrase } from '../language/words';
import { WordedError } from '../worded-error';
import { inBytes } from './limits';

export const SKIN_FILE = 'skin.json';

/** Reads a file of one skin's folder. Throws what is wrong with it. */
export type ReadFile = (name: string, maxBytes: number) => Promise<Uint8Array<ArrayBuffer>>;

export function missingFile(cause?: unknown): WordedError {
  return new WordedError(phrase('file|It is missing.'), { cause });
}

export function requireSize(bytes: number, maxBytes: number): void {
  if (bytes <= maxBytes) return;
  throw new WordedError(phrase('It is larger than {size}.', { size: inBytes(maxBytes) }));
}

export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    throw new WordedError(phrase('It is not text in UTF-8.'), { cause: error });
  }
}
