// One brick: a cut stone in colour, and a pattern of its own for each look on mono.
import { BLACK, darken, lighten, mix, WHITE, withOpacity, type Colour } from '../../../gfx/colour';
import { rect, type Point, type Rect } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { cached, pixelArt, spriteFrom, type Sprite } from '../../../gfx/sprite';
import { colourOf, NIGHT, STONE } from './palette';

export type Look = 'falling' | 'settled' | 'ghost' | 'stone';

/** Where the top left cell is on the screen, and the pixels from one cell to the next. */
export interface Grid extends Point {
  cell: number;
}

export function cellsAt(grid: Grid, x: number, y: number, across = 1, down = 1): Rect {
  const { cell } = grid;
  return rect(
    grid.x + Math.round(x * cell),
    grid.y + Math.round(y * cell),
    across * cell,
    down * cell,
  );
}

/** Falling bricks are solid, settled ones hollow, and the ghost is dots. Tight ones have no gap. */
const MONO_BRICKS: Record<'tiny' | 'tight' | 'spaced', Record<Look, Sprite>> = {
  tiny: {
    falling: pixelArt('## ##'),
    settled: pixelArt('## ##'),
    ghost: pixelArt('.. .#'),
    stone: pixelArt('#o o#'),
  },
  tight: {
    falling: pixelArt('### ### ###'),
    settled: pixelArt('### #o# ###'),
    ghost: pixelArt('... .#. ...'),
    stone: pixelArt('#o# o#o #o#'),
  },
  spaced: {
    falling: pixelArt('###o ###o ###o oooo'),
    settled: pixelArt('###o #o#o ###o oooo'),
    ghost: pixelArt('.... .#.. .... ....'),
    stone: pixelArt('#o#o o#oo #o#o oooo'),
  },
};

function monoBricks(cell: number): Record<Look, Sprite> {
  if (cell < 3) return MONO_BRICKS.tiny;
  return cell === 3 ? MONO_BRICKS.tight : MONO_BRICKS.spaced;
}

/** The flat top of a stone, which catches the light in one corner and glows in the other. */
function tableColour(colour: Colour, along: number): Colour {
  if (along < 0.42) return lighten(colour, 0.42 - 0.5 * along);
  return mix(darken(colour, 0.12), lighten(colour, 0.2), (along - 0.42) / 0.58);
}

/** Four facets round a table, lit from the top left, with a dark gap to the right and below. */
function paintGem(colour: Colour, size: number, hasGlint: boolean): Sprite {
  const last = size - 2;
  const bevel = Math.max(1, Math.floor(size / 4.5));
  return spriteFrom(size, size, (x, y) => {
    if (x > last || y > last) return mix(NIGHT, colour, 0.12);
    const depth = Math.min(x, y, last - x, last - y);
    const isRim = depth === 0 && bevel > 1;
    if (isRim && (x === 0 || x === last) && (y === 0 || y === last)) return darken(colour, 0.55);
    if (hasGlint && x === y && x === bevel - 1) return WHITE;
    if (hasGlint && bevel > 2 && depth === bevel && x + y <= 2 * bevel + 1) return WHITE;
    if (depth >= bevel) return tableColour(colour, (x + y - 2 * bevel) / (2 * (last - 2 * bevel)));
    const along = (x + y) / (2 * last);
    if (depth === y) return lighten(colour, 0.72 - 0.6 * along);
    if (depth === x) return lighten(colour, 0.36 - 0.6 * along);
    if (depth === last - y) return darken(colour, 0.62 - 0.22 * along);
    return darken(colour, 0.42 - 0.2 * along);
  });
}

function paintGhost(colour: Colour, size: number): Sprite {
  const last = size - 2;
  return spriteFrom(size, size, (x, y) => {
    const depth = Math.min(x, y, last - x, last - y);
    return withOpacity(lighten(colour, 0.25), [0, 0.85, 0.24][depth + 1] ?? 0.13);
  });
}

const PAINTERS: Record<Look, (colour: Colour, size: number) => Sprite> = {
  falling: (colour, size) => paintGem(lighten(colour, 0.1), size, true),
  settled: (colour, size) => paintGem(darken(colour, 0.1), size, true),
  ghost: paintGhost,
  stone: (_, size) => paintGem(darken(STONE, 0.3), size, false),
};

const gems = cached((size: number) =>
  cached((look: Look) => cached((brick: number) => PAINTERS[look](colourOf(brick), size))),
);

export function drawBrick(screen: Screen, grid: Grid, at: Point, brick: number, look: Look): void {
  const { x, y } = cellsAt(grid, at.x, at.y);
  if (screen.isMono) screen.blit(monoBricks(grid.cell)[look], x, y);
  else if (look === 'ghost') screen.blit(gems(grid.cell)(look)(brick), x, y);
  else screen.copy(gems(grid.cell)(look)(brick), x, y);
}

/** The colour of whatever flies off a brick. */
export function dustOf({ isMono }: Screen, brick: number): Colour {
  return isMono ? BLACK : lighten(colourOf(brick), 0.45);
}
