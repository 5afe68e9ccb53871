// The trays beside the well, which hold pieces and figures.
import type { Words } from '../../../../common/language/words';
import { BLACK, WHITE } from '../../../gfx/colour';
import { fittingFont } from '../../../gfx/font';
import { centreIn, inset, rect, splitTop, type Rect } from '../../../base/geometry';
import type { BySize, Screen } from '../../../gfx/screen';
import { fillBox } from '../../../gfx/shapes';
import { riseOf } from '../../../ui/label';
import { drawTray } from './backdrop';
import { drawBrick, type Look } from './gems';
import type { Mode } from '../rules/modes';
import { GOLD } from './palette';
import { brickOf, cellsOf, newPiece, type Kind } from '../rules/pieces';
import type { BricksState } from '../rules/state';

export type Figure = readonly [label: Words, value: string];

/** The heights of a panel's label and of a figure's tray, and the room below and beside a panel. */
export const PANEL: BySize<Record<'label' | 'figure' | 'gap' | 'margin', number>> = {
  mono: { label: 7, figure: 9, gap: 1, margin: 1 },
  small: { label: 8, figure: 14, gap: 3, margin: 1 },
  medium: { label: 11, figure: 19, gap: 5, margin: 2 },
  large: { label: 15, figure: 28, gap: 7, margin: 3 },
};

/** The most digits that the narrowest panel has room for. */
const HIGHEST_SHOWN = 9_999_999;

export const scoreText = ({ score }: BricksState) => String(Math.min(score, HIGHEST_SHOWN));

/** On a tab. Ideographs are as tall as the tab, so they stand between its two ends. */
function drawMonoLabel(screen: Screen, label: Words, tab: Rect): void {
  const font = screen.fonts.caption;
  const isTall = riseOf(font, label) > 0;
  fillBox(screen, tab, BLACK, 1);
  if (isTall) screen.fillRect(centreIn(tab, { ...tab, width: font.widthOf(label) + 4 }), WHITE);
  screen.text(label, tab, { font, colour: isTall ? BLACK : WHITE, align: 'centre' });
}

/** It may be a pixel wider than its tray at each side. */
function drawColourLabel(screen: Screen, label: Words, top: Rect): void {
  const font = screen.size === 'large' ? screen.fonts.body : screen.fonts.caption;
  screen.fittedText(label, inset(top, -1, 0), { font, colour: GOLD, align: 'centre' });
}

/** Panels, laid one under another from the top of an area. */
export class PanelColumn {
  constructor(
    private readonly screen: Screen,
    /** The room that is still free. */
    public rest: Rect,
  ) {}

  /** Draws a label over an empty tray, and returns the tray. */
  addTray(label: Words, height: number): Rect {
    const { screen } = this;
    const sizes = screen.pick(PANEL);
    const [top, belowLabel] = splitTop(this.rest, sizes.label);
    const [tray, belowTray] = splitTop(belowLabel, height);
    this.rest = splitTop(belowTray, sizes.gap)[1];

    if (screen.isMono) drawMonoLabel(screen, label, top);
    else drawColourLabel(screen, label, top);
    drawTray(screen, tray);
    return tray;
  }

  /** A figure for which there is no room left is left out. */
  addFigure([label, value]: Figure): void {
    const { screen } = this;
    const sizes = screen.pick(PANEL);
    if (this.rest.height < sizes.label + sizes.figure) return;
    const { item, body, caption } = screen.fonts;
    const tray = this.addTray(label, sizes.figure);
    const room = inset(tray, screen.isMono ? 0 : 2).width;
    const font = fittingFont(value, room, [item, body, caption]);
    screen.text(value, tray, { font, colour: screen.isMono ? BLACK : WHITE, align: 'centre' });
  }
}

interface Preview {
  mode: Mode;
  kind: Kind;
  cell: number;
  look: Look;
}

/** A piece as it will enter the well, in the middle of an area. */
export function drawPreview(screen: Screen, area: Rect, { mode, kind, cell, look }: Preview): void {
  const cells = cellsOf(mode, newPiece(mode, kind));
  const xs = cells.map(({ x }) => x);
  const ys = cells.map(({ y }) => y);
  const span = (values: number[]) => Math.max(...values) - Math.min(...values) + 1;
  const outline = rect(
    Math.min(...xs) * cell,
    Math.min(...ys) * cell,
    span(xs) * cell,
    span(ys) * cell,
  );
  const place = centreIn(area, outline);
  const grid = { x: place.x - outline.x, y: place.y - outline.y, cell };
  for (const at of cells) drawBrick(screen, grid, at, brickOf(kind), look);
}
