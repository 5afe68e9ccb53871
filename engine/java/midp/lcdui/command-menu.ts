// The page that lists commands when there are too many for the left soft key.
import { labelOf, type Command } from './command';
import { LABELS } from './page/labels';
import type { Look } from './page/look';
import { optionRow } from './page/option-row';
import { Page, type View } from './page/page';
import { describeRows, inWords } from './spoken';

export const MENU_KEYS = { left: LABELS.select, right: LABELS.back };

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
    title: LABELS.options,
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

export function describeMenu({ commands, cursor }: Menu): string {
  return inWords(
    LABELS.options,
    describeRows(commands.length, cursor, (index) => textOf(commands[index])),
  );
}
