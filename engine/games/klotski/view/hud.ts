// The level, the moves against par, and the stars that are still to be had.
import { BLACK, WHITE, withOpacity, type Colour } from '../../../gfx/colour';
import { fittingFont, type Font } from '../../../gfx/font';
import {
  inset,
  rect,
  splitBottom,
  splitLeft,
  splitRight,
  splitTop,
  type Rect,
} from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { fillBox } from '../../../gfx/shapes';
import { METRICS } from '../../../ui/chrome';
import { MOST_STARS, STAR, starsFor } from '../rules/stars';
import type { KlotskiState } from '../rules/state';
import { GOLD, HINT, INK } from './palette';
import { HINT_KEY, levelNameOf, promptOf, titleOf } from './words';

const PLATE = withOpacity(INK, 0.75);

function inksOf({ isMono }: Screen) {
  return isMono
    ? { plain: BLACK, gold: BLACK, key: BLACK }
    : { plain: WHITE, gold: GOLD[0], key: HINT };
}

/** A star that is lost leaves a dot. */
function starsOf(state: KlotskiState): string {
  return STAR.repeat(starsFor(state)).padEnd(MOST_STARS, '·');
}

/** A click on the hint's prompt does as its key does. */
function offerPrompt(screen: Screen, state: KlotskiState, area: Rect): void {
  if (promptOf(screen, state)[0] === HINT_KEY) screen.offer(area, { key: 'hash' });
}

type Line = [text: string, font: Font, colour: Colour];

/** The lines of each of the side panel's plates, the prompt last. */
function platesOf(screen: Screen, state: KlotskiState, width: number): Line[][] {
  const { display, title, item } = screen.fonts;
  const caption = screen.isWide ? screen.fonts.title : screen.fonts.caption;
  const { plain, gold, key } = inksOf(screen);
  const moves = String(state.moves);
  const prompt = screen.isMono ? [promptOf(screen, state).join(': ')] : promptOf(screen, state);
  return [
    [[levelNameOf(state), caption, plain]],
    [
      [moves, fittingFont(moves, width, [display, title]), plain],
      [`Par ${state.par}`, caption, plain],
    ],
    [[starsOf(state), item, gold]],
    prompt.map((text) => [text, caption, key]),
  ];
}

/** Beside the yard, on the screens that are no taller than they are wide. */
export function drawSidePanel(screen: Screen, state: KlotskiState, panel: Rect): void {
  const plates = platesOf(screen, state, panel.width);
  const gap = screen.isMono ? 2 : 4;
  const heightOf = (lines: Line[]) =>
    lines.reduce((sum, [, font]) => sum + font.capHeight + gap, 0);
  const slack = Math.floor((panel.height - heightOf(plates.flat())) / plates.length);
  let { y } = panel;
  for (const lines of plates) {
    const plate = rect(panel.x, y, panel.width, heightOf(lines) + slack);
    if (!screen.isMono) fillBox(screen, inset(plate, 0, 1), PLATE, 3);
    else if (y > panel.y) screen.fill(plate.x, y, plate.width, 1, BLACK);
    let [, rest] = splitTop(plate, (slack + 1) >> 1);
    for (const [text, font, colour] of lines) {
      const [line, below] = splitTop(rest, font.capHeight + gap);
      screen.text(text, line, { font, colour, align: 'centre' });
      rest = below;
    }
    if (lines === plates.at(-1)) offerPrompt(screen, state, plate);
    y += plate.height;
  }
}

/** Over the yard, on the tall screens. */
export function drawHeader(screen: Screen, state: KlotskiState, header: Rect): void {
  const { fonts } = screen;
  const [caption, body, title] = screen.isTall
    ? [fonts.body, fonts.title, fonts.display]
    : [fonts.caption, fonts.body, fonts.title];
  const { plain, gold, key } = inksOf(screen);
  const inner = inset(header, screen.pick(METRICS).margin, 1);
  const [upper, lower] = splitBottom(inner, Math.round(inner.height * 0.44));
  const par = `Par ${state.par}`;
  const [beforePar] = splitRight(lower, caption.widthOf(`${par}  `));
  screen.fillRect(header, PLATE);
  screen.text(titleOf(state), upper, { font: body, colour: plain });
  screen.text(String(state.moves), upper, { font: title, colour: plain, align: 'right' });
  screen.text(promptOf(screen, state).join(': '), lower, { font: caption, colour: key });
  screen.text(starsOf(state), beforePar, { font: caption, colour: gold, align: 'right' });
  screen.text(par, lower, { font: caption, colour: plain, align: 'right' });
  offerPrompt(screen, state, splitLeft(lower, lower.width >> 2)[0]);
}
