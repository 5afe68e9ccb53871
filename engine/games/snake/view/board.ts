import { BLACK, darken, hex, WHITE } from '../../../gfx/colour';
import { centreIn, centreOf, inset, rect, shift, type Rect } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { dither, fillBox, strokeBox } from '../../../gfx/shapes';
import { drawIcon } from '../../../ui/icon';
import { halfAwayFrom } from '../../../ui/plaque';
import { placeOfSquare } from '../../../kit/squares';
import { APPLE, STAR } from './art';
import { drawSnake, type CellOf } from './snake';
import { beyond, FIELD, isAtEdge, isWall, SQUARES } from '../rules/grid';
import type { SnakeState } from '../rules/state';

const GRASS = [hex('#b5e061'), hex('#a5d553')] as const;
const BRICK = [hex('#c98a5a'), hex('#8a4f2a')] as const;
const HOP_TICKS = 40;
const MONO_PITCH = 4;
/** The field, its walls, the score and the soft keys, in squares. */
const ROWS_WITH_SURROUND = 20;

export function pitchOn(screen: Screen): number {
  const { width, height, isMono } = screen;
  if (isMono) return MONO_PITCH;
  return Math.floor(Math.min(width / (FIELD.width + 2), height / ROWS_WITH_SURROUND));
}

/** Solid, and joined to the next: a pattern in so small a square passes for food. */
function drawMonoWall(screen: Screen, wall: Rect, { layout }: SnakeState, square: number): void {
  const joint = (way: 'right' | 'down') =>
    !isAtEdge(square, way) && isWall(layout, beyond(square, way)) ? 1 : 0;
  screen.fill(wall.x, wall.y, wall.width + joint('right'), wall.height + joint('down'), BLACK);
}

function drawWall(screen: Screen, wall: Rect): void {
  screen.fillRect(wall, darken(BRICK[1], 0.5));
  fillBox(screen, { ...wall, width: wall.width - 1, height: wall.height - 1 }, BRICK);
}

/** Walls are solid. An edge that wraps round is dotted on mono, and bare in colour. */
function drawEdge(screen: Screen, field: Rect, wraps: boolean): void {
  if (screen.isMono) {
    const frame = rect(field.x - 2, field.y - 2, field.width + 3, field.height + 3);
    if (wraps) dither(screen, frame, BLACK);
    else screen.fillRect(frame, BLACK);
    screen.fillRect(inset(frame, 1), WHITE);
  } else if (!wraps) {
    const thickness = pitchOn(screen) - 2;
    fillBox(screen, inset(field, -thickness), BRICK, 2);
    strokeBox(screen, inset(field, -1), darken(BRICK[1], 0.5));
  }
}

/** The field in the middle of an area, with all that is on it. Returns the room for a sign. */
export function drawField(
  screen: Screen,
  area: Rect,
  state: SnakeState,
  showsSnake: boolean,
): Rect {
  const pitch = pitchOn(screen);
  const field = centreIn(area, { width: FIELD.width * pitch, height: FIELD.height * pitch });
  // On mono a clear line between squares keeps the snake's coils apart.
  const side = screen.isMono ? pitch - 1 : pitch;
  const cellOf: CellOf = (square) => {
    const { x, y } = placeOfSquare(square, FIELD);
    return rect(field.x + x * pitch, field.y + y * pitch, side, side);
  };

  drawEdge(screen, field, state.wraps);
  for (const square of SQUARES) {
    const { x, y } = placeOfSquare(square, FIELD);
    const draw = screen.isMono ? drawMonoWall : drawWall;
    if (isWall(state.layout, square)) draw(screen, cellOf(square), state, square);
    else if (!screen.isMono) screen.fillRect(cellOf(square), GRASS[(x + y) % 2 === 0 ? 0 : 1]);
  }
  const hop = screen.isMono || screen.isCalm ? 0 : Math.floor(state.ticks / HOP_TICKS) % 2;
  const pictureAt = (square: number) => shift(inset(cellOf(square), -1), 0, -hop);
  if (state.food !== null) drawIcon(screen, APPLE, pictureAt(state.food));
  if (state.bonus) drawIcon(screen, STAR, pictureAt(state.bonus.square));
  if (showsSnake) screen.within(field, () => drawSnake(screen, cellOf, state));
  return halfAwayFrom(field, centreOf(cellOf(state.body[0])).y);
}
