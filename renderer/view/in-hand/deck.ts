// Where the thumb keys go, in CSS pixels: below the LCD, or sideways on either side of it.
import { FINGER_WIDTH, TOOLBAR_HEIGHT } from '../../../common/window-layout';
import type { Box } from '../box';
import { toolbarHeightOf, type Margins, type Viewport } from '../layout';

export const GAP = 4;
const EDGE = 8;
/** On a tablet, keys grow only so far. */
const LARGEST_KEY = 68;
/** Of the window's height when upright, and of its width on each side when sideways. */
const MOST_SHARE = { upright: 0.36, sideways: 0.23 };
/** Each half has a row of two keys over four rows' height, and is three keys wide. */
const ROWS = 5;
const COLUMNS = 3;

export interface Deck {
  /** What is drawn behind the keys. */
  panels: Box[];
  /** The left has the pad, and the right the digits. */
  halves: [left: Box, right: Box];
  keyHeight: number;
  /** What is left for the LCD. */
  margins: Margins;
}

const spanOf = (count: number, key: number) => count * key + (count - 1) * GAP;

function keyFitting(count: number, span: number): number {
  return Math.max(FINGER_WIDTH, Math.min(LARGEST_KEY, Math.floor((span + GAP) / count - GAP)));
}

export function deckIn(viewport: Viewport): Deck {
  const { width, height } = viewport;
  const top = toolbarHeightOf(viewport);
  const isUpright = height >= width;
  const room = isUpright
    ? { width: width / 2 - EDGE - GAP, height: MOST_SHARE.upright * height - 2 * EDGE }
    : { width: MOST_SHARE.sideways * width - 2 * EDGE, height: height - top - 2 * EDGE };
  const keyWidth = keyFitting(COLUMNS, room.width);
  const keyHeight = Math.min(keyWidth, keyFitting(ROWS, room.height));
  const half = { width: spanOf(COLUMNS, keyWidth), height: spanOf(ROWS, keyHeight) };
  const y = isUpright ? height - EDGE - half.height : Math.round((top + height - half.height) / 2);
  const halves: Deck['halves'] = [
    { ...half, x: EDGE, y },
    { ...half, x: width - EDGE - half.width, y },
  ];
  const [bottom, side] = isUpright ? [half.height + 2 * EDGE, 0] : [0, half.width + 2 * EDGE];
  const panels = isUpright
    ? [{ x: 0, y: height - bottom, width, height: bottom }]
    : [0, width - side].map((x) => ({ x, y: top, width: side, height: height - top }));
  return { panels, halves, keyHeight, margins: { top: TOOLBAR_HEIGHT, side, bottom, give: 0 } };
}
