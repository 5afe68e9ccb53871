// Classic: a square of 16 bricks each way, of which 12 columns are the container and 4 the panel.
import { t } from '../../../../common/language/words';
import { BLACK, WHITE } from '../../../gfx/colour';
import {
  bottomOf,
  centreIn,
  inset,
  rect,
  rightOf,
  splitTop,
  type Rect,
} from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { fillBox } from '../../../gfx/shapes';
import { drawLabel } from '../../../ui/label';
import { jolted, type Moment } from './effects';
import { cellsAt, drawBrick, type Grid } from './gems';
import { drawKeys, showsKeys } from './legend';
import { COLUMNS, levelOf } from '../rules/modes';
import { GOLD, LILAC } from './palette';
import { drawPreview, PANEL, PanelColumn, scoreText } from './panels';
import { drawPlayfield } from './board';
import { EMPTY } from '../rules/well';
import { modeHeading, PANEL_LABELS } from './words';

const SQUARE_CELLS = 16;
const CONTAINER_COLUMNS = COLUMNS + 2;
const PANEL_COLUMNS = SQUARE_CELLS - CONTAINER_COLUMNS;
const SPINE_GAP = 2;

function drawContainer(screen: Screen, grid: Grid, moment: Moment): Rect {
  const floor = SQUARE_CELLS - 1;
  const drawWall = (x: number, y: number) => drawBrick(screen, grid, { x, y }, EMPTY, 'stone');
  for (let x = 0; x < CONTAINER_COLUMNS; x++) drawWall(x, floor);
  for (let y = 0; y < floor; y++) {
    drawWall(0, y);
    drawWall(CONTAINER_COLUMNS - 1, y);
  }
  return drawPlayfield(screen, { ...grid, x: grid.x + grid.cell }, moment);
}

function drawPanel(screen: Screen, area: Rect, moment: Moment, cell: number): void {
  const { state } = moment;
  const column = new PanelColumn(screen, area);
  const tray = column.addTray(PANEL_LABELS.next, PANEL_COLUMNS * cell + (screen.isMono ? 1 : cell));
  const [kind] = state.queue;
  if (kind) drawPreview(screen, tray, { mode: state.mode, kind, cell, look: 'falling' });
  if (screen.isMono && showsKeys(moment)) return drawKeys(screen, column.rest, moment);
  column.addFigure([PANEL_LABELS.score, scoreText(state)]);
  column.addFigure([PANEL_LABELS.lines, String(state.lines)]);
  column.addFigure([PANEL_LABELS.speed, String(levelOf(state))]);
}

/** A wide screen has a margin at the left, down which the title runs. */
function drawSpine(screen: Screen, margin: Rect): void {
  const font = screen.fonts.caption;
  const letters = Array.from(modeHeading('classic'), (letter) => {
    const { above, below } = font.overhangOf(letter);
    return { letter, above, height: above + font.capHeight + below + SPINE_GAP };
  });
  const length = letters.reduce((sum, { height }) => sum + height, 0);
  // A replay's bar leaves less room, and there the letters close up.
  const squeeze = length > margin.height ? 1 : 0;
  const squeezed = length - squeeze * letters.length;
  let { y } = centreIn(margin, { width: margin.width, height: squeezed });
  fillBox(screen, inset(margin, 3, 0), BLACK, 2);
  if (squeezed > margin.height) return;
  for (const { letter, above, height } of letters) {
    const line = rect(margin.x, y + above, margin.width, font.capHeight + SPINE_GAP);
    screen.text(letter, line, { font, colour: WHITE, align: 'centre' });
    y += height - squeeze;
  }
}

/** A tall screen has a band above the square and another below. */
function drawBands(screen: Screen, area: Rect, square: Rect): void {
  const [above] = splitTop(area, square.y - area.y);
  const [, below] = splitTop(area, bottomOf(square) - area.y);
  const { title, caption } = screen.fonts;
  if (above.height <= caption.capHeight) return;
  const font = above.height > title.lineHeight ? title : caption;
  drawLabel(screen, modeHeading('classic'), above, { font, colour: GOLD, align: 'centre' });
  screen.text(t('Up turns  ·  {fire} drops', { fire: screen.keyNames.fire }), below, {
    font: caption,
    colour: LILAC,
    align: 'centre',
  });
}

export function classicCellIn({ width, height }: Rect): number {
  return Math.floor(Math.min(width, height) / SQUARE_CELLS);
}

export function drawClassic(screen: Screen, area: Rect, moment: Moment): Rect {
  const cell = classicCellIn(area);
  const square = centreIn(area, { width: SQUARE_CELLS * cell, height: SQUARE_CELLS * cell });
  const grid = { x: square.x, y: square.y, cell };
  const panel = cellsAt(grid, CONTAINER_COLUMNS, 0, PANEL_COLUMNS, SQUARE_CELLS);
  if (screen.isMono) {
    // Four columns of mono are too narrow for a word, so the panel takes the margin too.
    panel.width = rightOf(area) - panel.x;
    drawSpine(screen, rect(area.x, square.y, square.x - area.x, square.height));
  } else {
    drawBands(screen, area, square);
  }
  drawPanel(screen, inset(panel, screen.pick(PANEL).margin, 0), moment, cell);
  return drawContainer(screen, jolted(screen, grid, moment), moment);
}
