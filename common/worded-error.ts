// Errors that a player reads. Each is one or more whole sentences, so any other can go before it.
import { messageOf } from './errors';
import { Phrase, sentences, type Words } from './language/words';

/** Keeps its words, for what is found before the language is known, or stays on show. */
export class WordedError extends Error {
  constructor(
    readonly words: Words,
    options?: ErrorOptions,
  ) {
    super(String(words), options);
  }
}

export function wordsOf(error: unknown): Words {
  return error instanceof WordedError ? error.words : messageOf(error);
}

/** As `sentences`, for words that are kept. */
export function passage(...all: Words[]): Phrase {
  return new Phrase(() => sentences(...all));
}

/** What came of something, and then why: "Nothing was imported. The disk is full." */
export function failure(outcome: Words, cause: unknown): WordedError {
  return new WordedError(passage(outcome, wordsOf(cause)), { cause });
}
