import { format } from 'prettier';
import type { Row } from './measure';

const figures = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 2,
  roundingPriority: 'morePrecision',
});

const distinct = (texts: readonly string[]) => [...new Set(texts)];

function resultOf({ result, unit, target, atLeast }: Row): string {
  const isMet = target === undefined || (atLeast ? result >= target : result <= target);
  return `${figures.format(result)} ${unit}${isMet ? '' : ' **missed**'}`;
}

function targetOf({ target, atLeast }: Row): string {
  return target === undefined ? '' : `${atLeast ? '≥' : '≤'} ${figures.format(target)}`;
}

function markdownOf(headings: string[], body: string[][]): string {
  const lines = [headings, headings.map(() => '-'), ...body];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** A line for each measurement. */
export function listOf(rows: readonly Row[]): string {
  const body = rows.map((row) => [row.name, resultOf(row), targetOf(row)]);
  return markdownOf(['Measurement', 'Result', 'Target'], body);
}

/** A line for each scene, with its measurements side by side. */
export function gridOf(rows: readonly Row[]): string {
  const columns = distinct(rows.flatMap(({ cell }) => cell?.column ?? []));
  const body = distinct(rows.flatMap(({ cell }) => cell?.scene ?? [])).map((scene) => {
    const inScene = rows.filter(({ cell }) => cell?.scene === scene);
    const results = columns
      .map((column) => inScene.find(({ cell }) => cell?.column === column))
      .map((row) => (row ? resultOf(row) : ''));
    return [scene, ...results, distinct(inScene.map(targetOf).filter(Boolean)).join(', ')];
  });
  return markdownOf(['Scene', ...columns, 'Target'], body);
}

/** With its columns lined up, for a terminal. */
export function printoutOf(rows: readonly Row[]): Promise<string> {
  return format(listOf(rows), { parser: 'markdown' });
}
