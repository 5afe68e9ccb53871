// The keys of a game, shown for a while as a run begins.
import type { DirectionKey } from '../../common/keys';
import type { Words } from '../../common/language/words';
import { BLACK, WHITE } from '../gfx/colour';
import { centreIn, centreOf, rect, splitLeft, type Rect } from '../base/geometry';
import type { Screen } from '../gfx/screen';
import { drawArrow, fillBox } from '../gfx/shapes';
import { heightAround } from './label';

/** `cap` is what is written on the key. `up` is drawn as an arrow. */
export type KeyHint = readonly [cap: Words, action: Words];

const UP: DirectionKey = 'up';
const PADDING = { mono: 1, small: 1, medium: 2, large: 3 };

function capWidthOf(screen: Screen, cap: Words): number {
  const font = screen.fonts.caption;
  return Math.max(font.capHeight, cap === UP ? 0 : font.widthOf(cap)) + 2 * screen.pick(PADDING);
}

const gapOn = (screen: Screen) => screen.pick(PADDING) + 1;

export function hintHeight(screen: Screen): number {
  return heightAround(screen.fonts.caption, screen.keyNames.pad, screen.pick(PADDING));
}

function drawHint(screen: Screen, [cap, action]: KeyHint, line: Rect, capWidth: number): void {
  const font = screen.fonts.caption;
  const [ink, ground] = screen.isMono ? [BLACK, WHITE] : [WHITE, BLACK];
  const [key, rest] = splitLeft(line, capWidth);
  fillBox(screen, key, ink, 1);
  if (cap === UP) {
    const length = (font.capHeight + 1) >> 1;
    const { x, y } = centreOf(key);
    drawArrow(screen, { x, y: y - (length >> 1) }, UP, length, ground);
  } else {
    screen.text(cap, key, { font, colour: ground, align: 'centre' });
  }
  screen.text(action, splitLeft(rest, gapOn(screen))[1], { font, colour: ink, shadow: BLACK });
}

/** Side by side, in the middle of an area. */
export function drawKeyRow(screen: Screen, area: Rect, hints: readonly KeyHint[]): void {
  const between = 2 * gapOn(screen);
  const widthOf = ([cap, action]: KeyHint) =>
    capWidthOf(screen, cap) + gapOn(screen) + screen.fonts.caption.widthOf(action) + between;
  const width = hints.reduce((sum, hint) => sum + widthOf(hint), -between);
  let rest = centreIn(area, { width, height: hintHeight(screen) });
  for (const hint of hints) {
    drawHint(screen, hint, rest, capWidthOf(screen, hint[0]));
    [, rest] = splitLeft(rest, widthOf(hint));
  }
}

/** One under another, in the middle of an area. Nothing is drawn if they do not all fit. */
export function drawKeyColumn(screen: Screen, area: Rect, hints: readonly KeyHint[]): void {
  const gap = gapOn(screen);
  const pitch = hintHeight(screen) + gap;
  const capWidth = Math.max(...hints.map(([cap]) => capWidthOf(screen, cap)));
  const actionWidth = Math.max(...hints.map(([, action]) => screen.fonts.caption.widthOf(action)));
  const size = { width: capWidth + gap + actionWidth, height: hints.length * pitch - gap };
  if (size.width > area.width || size.height > area.height) return;
  const { x, y } = centreIn(area, size);
  hints.forEach((hint, index) => {
    drawHint(screen, hint, rect(x, y + index * pitch, size.width, hintHeight(screen)), capWidth);
  });
}
