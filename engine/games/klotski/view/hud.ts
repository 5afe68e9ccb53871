// The level, the moves against par, and the stars that are still to be had.
import type { Words } from '../../../../common/language/words';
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
import { inOneLine, levelNameOf, parText, promptOf, shortLevelNameOf, titleOf } from './words';

const PLATE = withOpacity(INK, 0.75);
/** They do the same, and their names are short in every language. */
const DIGIT_KEYS = { fire: '5', pad: '2468' };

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
  if (promptOf(screen.keyNames, state).isForHint) screen.offer(area, { key: 'hash' });
}

/** Mono has only one line for it. */
function promptLines(screen: Screen, state: KlotskiState, width: number): Words[] {
  const prompt = promptOf(screen.keyNames, state);
  if (!screen.isMono) return prompt.key ? [prompt.key, prompt.meaning] : [prompt.meaning];
  const fits = screen.fonts.caption.widthOf(inOneLine(prompt)) < width - 1;
  return [inOneLine(fits ? prompt : promptOf(DIGIT_KEYS, state))];
}

type Line = [text: Words, font: Font, colour: Colour];

/** The lines of each of the side panel's plates, the prompt last. */
function platesOf(screen: Screen, state: KlotskiState, width: number): Line[][] {
  const { display, title, item } = screen.fonts;
  const caption = screen.isWide ? screen.fonts.title : screen.fonts.caption;
  const { plain, gold, key } = inksOf(screen);
  const isRoomy = screen.isMono || screen.isWide;
  const moves = String(state.moves);
  return [
    [[isRoomy ? levelNameOf(state) : shortLevelNameOf(state), caption, plain]],
    [
      [moves, fittingFont(moves, width, [display, title]), plain],
      [parText(state), caption, plain],
    ],
    [[starsOf(state), item, gold]],
    promptLines(screen, state, width).map((text) => [text, caption, key]),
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
  const par = parText(state);
  const [beforePar] = splitRight(lower, caption.widthOf(`${String(par)}  `));
  screen.fillRect(header, PLATE);
  screen.text(titleOf(state), upper, { font: body, colour: plain });
  screen.text(String(state.moves), upper, { font: title, colour: plain, align: 'right' });
  screen.text(inOneLine(promptOf(screen.keyNames, state)), lower, { font: caption, colour: key });
  screen.text(starsOf(state), beforePar, { font: caption, colour: gold, align: 'right' });
  screen.text(par, lower, { font: caption, colour: plain, align: 'right' });
  offerPrompt(screen, state, splitLeft(lower, lower.width >> 2)[0]);
}
