import { FONTS } from '../gfx/font';
import type { JavaGame } from './game';

const LONGEST_TITLE = 40;

const canBeShown = (name: string) => Array.from(name).every((letter) => FONTS.bold7.has(letter));

/** Its name, or where the phone's own fonts lack the letters for that, the nearest thing to one. */
export function titleOf({ suite, options, fileName }: JavaGame): string {
  const midlet = suite.midlets[options.midlet - 1];
  const stem = fileName.replace(/\.[^.]*$/, '');
  const names = [midlet?.name, suite.name, stem, midlet?.className.split('/').at(-1)];
  const titles = names.map((name = '') => name.slice(0, LONGEST_TITLE));
  return titles.find((title) => title !== '' && canBeShown(title)) ?? 'Java game';
}
