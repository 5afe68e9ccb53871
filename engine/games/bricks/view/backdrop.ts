// What the bricks are set in: quilted velvet, a dark well, and gold.
import { BLACK, hex, lighten, mix, WHITE, withOpacity } from '../../../gfx/colour';
import { inset, type Rect } from '../../../base/geometry';
import { noise } from '../../../base/noise';
import type { Screen } from '../../../gfx/screen';
import { fillBox, strokeBox } from '../../../gfx/shapes';
import { cached, spriteFrom, type Sprite } from '../../../gfx/sprite';
import { cellsAt, type Grid } from './gems';
import { COLUMNS } from '../rules/modes';
import { GOLD, NIGHT, OLD_GOLD } from './palette';

const VELVET = { lit: hex('#4a2a96'), shaded: hex('#140b36') };
const WELL_FLOOR = hex('#1a1447');
const DIAMONDS_ACROSS = 8;

function paintVelvet(width: number, height: number): Sprite {
  const pitch = Math.round(width / DIAMONDS_ACROSS);
  return spriteFrom(width, height, (x, y) => {
    const shade = Math.min(1, Math.hypot(x / width - 0.4, y / height - 0.2));
    const cloth = mix(VELVET.lit, VELVET.shaded, shade);
    const falling = (x + y) / pitch;
    const rising = (y - x + width) / pitch;
    const isSeam = Number.isInteger(falling) || Number.isInteger(rising);
    const sheen = 0.12 * noise(Math.floor(falling), Math.floor(rising));
    if (isSeam) return lighten(cloth, 0.07);
    return mix(cloth, NIGHT, sheen + 0.1 * ((falling % 1) + (rising % 1)));
  });
}

function paintWell(cell: number, rows: number): Sprite {
  const height = rows * cell;
  return spriteFrom(COLUMNS * cell, height, (x, y) => {
    const lines = Number((x + 1) % cell === 0) + Number((y + 1) % cell === 0);
    return lighten(mix(NIGHT, WELL_FLOOR, y / height), 0.035 * lines ** 2);
  });
}

const velvet = cached((width: number) => cached((height: number) => paintVelvet(width, height)));
const emptyWell = cached((cell: number) => cached((rows: number) => paintWell(cell, rows)));

export function drawVelvet(screen: Screen): void {
  if (screen.isMono) screen.fillRect(screen.bounds, WHITE);
  else screen.copy(velvet(screen.width)(screen.height), 0, 0);
}

export function drawEmptyWell(screen: Screen, grid: Grid, rows: number): void {
  if (screen.isMono) screen.fillRect(cellsAt(grid, 0, 0, COLUMNS, rows), WHITE);
  else screen.copy(emptyWell(grid.cell)(rows), grid.x, grid.y);
}

export const RIM_WIDTH = { mono: 2, small: 2, medium: 3, large: 4 };

/** A band of gold round the outside of an area. */
export function drawRim(screen: Screen, area: Rect): void {
  const width = screen.pick(RIM_WIDTH);
  const outer = inset(area, -width);
  if (screen.isMono) return strokeBox(screen, outer, BLACK);
  fillBox(screen, inset(outer, -1), NIGHT, width + 1);
  fillBox(screen, outer, [GOLD, OLD_GOLD], width);
  if (screen.size === 'large') strokeBox(screen, inset(outer, 2), withOpacity(WHITE, 0.5));
  strokeBox(screen, inset(area, -1), mix(OLD_GOLD, NIGHT, 0.6));
}

/** A dark tray, for a piece or a figure to lie in. */
export function drawTray(screen: Screen, area: Rect): void {
  if (screen.isMono) return;
  const radius = screen.size === 'large' ? 5 : 2;
  fillBox(screen, area, [mix(GOLD, VELVET.lit, 0.35), mix(OLD_GOLD, VELVET.shaded, 0.45)], radius);
  fillBox(screen, inset(area, 1), [NIGHT, WELL_FLOOR], radius - 1);
}
