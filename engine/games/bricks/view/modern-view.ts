// Marathon and Sprint: the well in the middle, the held piece at its left and the next at its right.
import type { Words } from '../../../../common/language/words';
import type { PhoneKey } from '../../../../common/keys';
import { BLACK, WHITE } from '../../../gfx/colour';
import { fittingFont } from '../../../gfx/font';
import {
  bottomOf,
  inset,
  intersect,
  rect,
  rightOf,
  splitBottom,
  splitTop,
  type Rect,
} from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { aboveSoftKeys, drawBar, METRICS, type SoftKeys } from '../../../ui/chrome';
import { drawRim, RIM_WIDTH } from './backdrop';
import { jolted, type Moment } from './effects';
import { cellsAt, type Grid } from './gems';
import { COLUMNS } from '../rules/modes';
import { GOLD } from './palette';
import { PANEL } from './panels';
import { drawPlayfield } from './board';
import { drawLeftPanels, drawRightPanels, mainFigure } from './side-panels';
import type { BricksState } from '../rules/state';
import { modeHeading } from './words';

const HEADER_HEIGHT = { mono: 0, small: 14, medium: 19, large: 28 };
const MOST_OF_WIDTH = 0.6;

interface Layout {
  header: Rect;
  grid: Grid;
  left: Rect;
  right: Rect;
}

function layOut(screen: Screen, area: Rect, rows: number): Layout {
  const rim = screen.pick(RIM_WIDTH);
  const [header, body] = splitTop(area, screen.pick(HEADER_HEIGHT));
  const cell = Math.floor(
    Math.min((body.height - 2 * rim) / rows, (MOST_OF_WIDTH * body.width) / COLUMNS),
  );
  const margin = (body.width - COLUMNS * cell) >> 1;
  const grid = { x: body.x + margin, y: body.y + ((body.height - rows * cell) >> 1), cell };
  // Mono's panels need all of the height, however short the well is.
  const top = screen.isMono ? body.y : grid.y - rim;
  const side = (x: number) => rect(x, top, margin - rim, bottomOf(body) - top);
  return { header, grid, left: side(body.x), right: side(rightOf(body) - margin + rim) };
}

function drawHeader(screen: Screen, header: Rect, state: BricksState): void {
  const { title } = screen.fonts;
  const inner = inset(header, screen.pick(METRICS).margin, 0);
  const style = { font: title, shadow: BLACK };
  screen.text(modeHeading(state.mode), inner, { ...style, colour: GOLD });
  screen.text(mainFigure(state)[1], inner, { ...style, colour: WHITE, align: 'right' });
}

function drawSoftKey(screen: Screen, side: Rect, key: PhoneKey, label: Words = ''): void {
  const { fonts, theme, isMono } = screen;
  const [, tab] = splitBottom(side, screen.pick(METRICS).softKeyBar);
  if (!isMono) drawBar(screen, tab);
  const font = fittingFont(label, tab.width - 2, [fonts.body]);
  screen.text(label, tab, { font, colour: isMono ? BLACK : theme.barText, align: 'centre' });
  screen.offer(tab, { key });
}

/** The well runs down between the soft keys, so their labels go to either side of it. */
export function drawModernSoftKeys(screen: Screen, labels: SoftKeys, state: BricksState): void {
  const { left, right } = layOut(screen, screen.bounds, state.well.length);
  drawSoftKey(screen, left, 'softLeft', labels.left);
  drawSoftKey(screen, right, 'softRight', labels.right);
}

export function drawModern(screen: Screen, area: Rect, moment: Moment): Rect {
  const { state } = moment;
  const rows = state.well.length;
  const layout = layOut(screen, area, rows);
  const left = intersect(layout.left, aboveSoftKeys(screen));
  const right = intersect(layout.right, aboveSoftKeys(screen));
  const { margin } = screen.pick(PANEL);

  if (!screen.isMono) drawHeader(screen, layout.header, state);
  drawLeftPanels(screen, inset(left, margin, 0), moment);
  drawRightPanels(screen, inset(right, margin, 0), state);
  const grid = jolted(screen, layout.grid, moment);
  drawRim(screen, cellsAt(grid, 0, 0, COLUMNS, rows));
  return drawPlayfield(screen, grid, moment);
}
