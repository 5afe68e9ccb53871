// The page that lists commands when there are too many for the left soft key.
import { labelOf, type Command } from './command';
import type { Look } from './page/look';
import { optionRow } from './page/option-row';
import { Page, type View } from './page/page';
import { inWords } from './page/text';

export const MENU_TITLE = 'Options';
export const MENU_KEYS = { left: 'Select', right: 'Back' };

export interface Menu {
  /** As they were when it opened, so that none moves under the cursor. */
  commands: Command[];
  cursor: number;
  view: View;
}

const textOf = (command: Command | undefined) =>
  command ? command.longLabel?.text.trim() || labelOf(command) : '';

export function menuPage(look: Look, { commands, cursor, view }: Menu): Page {
  return new Page(look, {
    title: MENU_TITLE,
    ticker: null,
    softKeys: MENU_KEYS,
    rows: {
      count: commands.length,
      at: (index) => optionRow(look, { text: textOf(commands[index]), role: 'item' }),
    },
    focus: cursor,
    view,
  });
}

/** A screen reader is told of no more rows than this. */
const MOST_SPOKEN = 30;

/** The rows round a cursor, and then which one it is on. */
export function describeRows(
  count: number,
  cursor: number,
  wordsOf: (index: number) => string,
  hasCursor = true,
) {
  if (count === 0) return '';
  const first = Math.max(0, Math.min(cursor - (MOST_SPOKEN >> 1), count - MOST_SPOKEN));
  const length = Math.min(count, MOST_SPOKEN);
  const near = Array.from({ length }, (_, place) => wordsOf(first + place));
  return inWords(...near, hasCursor && `On ${wordsOf(cursor).trim()}, ${cursor + 1} of ${count}`);
}

export function describeMenu({ commands, cursor }: Menu): string {
  return inWords(
    MENU_TITLE,
    describeRows(commands.length, cursor, (index) => textOf(commands[index])),
  );
}
