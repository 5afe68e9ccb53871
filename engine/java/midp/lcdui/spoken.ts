// A MIDlet's pages, for a screen reader.
import { sentences, stated, t, type Words } from '../../../../common/language/words';
import type { KeyLabels } from './page/labels';
import { MOST_CHARACTERS } from './page/text';

/** A screen reader is told of no more rows than this. */
const MOST_SPOKEN = 30;
const ENDS_A_SENTENCE = /[.!?:。！？：]$/;

const tidied = (words: Words) =>
  String(words).slice(0, MOST_CHARACTERS).replaceAll(/\s+/g, ' ').trim();

/** Joins what there is into sentences. */
export function inWords(...parts: (Words | null | undefined | false)[]): string {
  const texts = parts.map((part) => tidied(part || '')).filter(Boolean);
  return sentences(...texts.map((text) => (ENDS_A_SENTENCE.test(text) ? text : stated(text))));
}

/** The rows round a cursor, and then which one it is on. */
export function describeRows(
  count: number,
  cursor: number,
  wordsOf: (index: number) => Words,
  hasCursor = true,
): string {
  if (count === 0) return '';
  const first = Math.max(0, Math.min(cursor - (MOST_SPOKEN >> 1), count - MOST_SPOKEN));
  const length = Math.min(count, MOST_SPOKEN);
  const near = Array.from({ length }, (_, place) => wordsOf(first + place));
  const row = tidied(wordsOf(cursor));
  return inWords(
    ...near,
    hasCursor && t('On {row}, {place} of {count}', { row, place: cursor + 1, count }),
  );
}

/** One for each that has a label, without a full stop. */
export function describeSoftKeys({ left, right }: KeyLabels): string[] {
  return [
    ...(left ? [t('Left soft key: {label}', { label: left })] : []),
    ...(right ? [t('Right soft key: {label}', { label: right })] : []),
  ];
}
