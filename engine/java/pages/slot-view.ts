// One slot large, over a strip of them all.
import type { Words } from '../../../common/language/words';
import { centreIn, inset, rect, splitBottom, splitLeft, type Rect } from '../../base/geometry';
import { BLACK, withOpacity } from '../../gfx/colour';
import type { Font } from '../../gfx/font';
import type { BySize, Screen } from '../../gfx/screen';
import { fillBox, strokeBox } from '../../gfx/shapes';
import { drawHighlight, METRICS, pageArea } from '../../ui/chrome';
import { drawIcon } from '../../ui/icon';
import type { Raster } from '../midp/graphics/raster';
import { drawFramed } from './framed-picture';
import { MENU_ICONS } from './icons';

const STRIP_HEIGHT: BySize<number> = { mono: 9, small: 13, medium: 32, large: 46, tall: 76 };
const EMPTY_SHADE = withOpacity(BLACK, 0.25);

export interface SlotCard {
  label: Words;
  /** One character, for the strip. */
  mark: Words;
  note: Words;
  picture: Raster | null;
}

function drawEmpty(screen: Screen, area: Rect): void {
  const { radius } = screen.pick(METRICS);
  if (screen.isMono) strokeBox(screen, area, BLACK);
  else fillBox(screen, area, EMPTY_SHADE, radius);
}

function drawBlank(screen: Screen, square: Rect): void {
  drawEmpty(screen, square);
  drawIcon(screen, MENU_ICONS.save, inset(square, Math.floor(square.width / 3)));
}

function drawWords(screen: Screen, area: Rect, { label, note }: SlotCard): void {
  const { fonts, theme, isMono } = screen;
  // Beside a picture there is height to spare, and little width.
  const linesOf = (words: Words, font: Font) =>
    (isMono ? font.wrap(words, area.width) : [words]).map((line) => ({ line, font }));
  const lines = [
    ...linesOf(label, isMono ? fonts.caption : fonts.item),
    ...linesOf(note, fonts.caption),
  ];
  const height = lines.reduce((sum, { font }) => sum + font.lineHeight, 0);
  let { y } = centreIn(area, { width: area.width, height });
  for (const { line, font } of lines) {
    const box = rect(area.x, y, area.width, font.lineHeight);
    screen.fittedText(line, box, { font, colour: theme.text, align: 'centre' });
    y += font.lineHeight;
  }
}

/** Its words lie beside its picture on mono, and under it elsewhere. */
function drawChosen(screen: Screen, area: Rect, card: SlotCard): void {
  const { fonts, isMono } = screen;
  const [frame, words] = isMono
    ? splitLeft(area, area.height)
    : splitBottom(area, fonts.item.lineHeight + fonts.caption.lineHeight + 4);
  const side = Math.min(frame.width, frame.height);
  if (card.picture) drawFramed(screen, card.picture, frame);
  else drawBlank(screen, centreIn(frame, { width: side, height: side }));
  drawWords(screen, words, card);
}

function drawCell(
  screen: Screen,
  cell: Rect,
  { mark, picture }: SlotCard,
  isChosen: boolean,
): void {
  const { fonts, theme, isMono } = screen;
  const hasPictures = screen.pick({ mono: false, small: false, large: true });
  if (isChosen) drawHighlight(screen, cell);
  else if (!isMono) drawEmpty(screen, inset(cell, 1));
  if (picture && hasPictures) return void drawFramed(screen, picture, inset(cell, 3));
  const colour = isChosen ? theme.accentText : theme.text;
  screen.text(mark, cell, { font: isMono ? fonts.caption : fonts.title, colour, align: 'centre' });
}

export function drawSlots(screen: Screen, cards: readonly SlotCard[], cursor: number): void {
  const gap = screen.pick(METRICS).margin >> 1;
  const page = inset(pageArea(screen), gap);
  const [above, strip] = splitBottom(page, screen.pick(STRIP_HEIGHT));
  const chosen = cards[cursor];
  if (chosen) drawChosen(screen, splitBottom(above, gap)[0], chosen);
  screen.offer(above, { key: 'fire' });

  const width = Math.min(strip.height + 2 * gap, Math.floor(strip.width / cards.length));
  const { x } = centreIn(strip, { width: width * cards.length, height: strip.height });
  cards.forEach((card, index) => {
    const cell = rect(x + index * width, strip.y, width, strip.height);
    drawCell(screen, cell, card, index === cursor);
    screen.offer(cell, index === cursor ? { key: 'fire' } : { index });
  });
}
