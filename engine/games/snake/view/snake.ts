import { DIRECTION_KEYS } from '../../../../common/keys';
import { BLACK, WHITE, type Colour } from '../../../gfx/colour';
import { clamp, inset, rect, shift, type Rect } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { fillBox } from '../../../gfx/shapes';
import { INK, RED, SKIN, SPOT } from './art';
import { beyond, SQUARES, STEPS } from '../rules/grid';
import { ticksPerStep, type SnakeState } from '../rules/state';

export type CellOf = (square: number) => Rect;

/** The step from each square to each neighbour. A long snake needs a thousand of them a frame. */
const STEPS_FROM = SQUARES.map(
  (from) => new Map(DIRECTION_KEYS.map((way) => [beyond(from, way), STEPS[way]])),
);

/** A square's cell, moved `share` of the way to a neighbour's. Over an edge it leaves the field. */
function slid(cellOf: CellOf, from: number, to: number, share: number): Rect {
  const { x, y } = STEPS_FROM[from]?.get(to) ?? STEPS.right;
  const pitch = cellOf(1).x - cellOf(0).x;
  return shift(cellOf(from), Math.round(x * share * pitch), Math.round(y * share * pitch));
}

function spanning(a: Rect, b: Rect): Rect {
  const [width, height] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  return rect(Math.min(a.x, b.x), Math.min(a.y, b.y), a.width + width, a.height + height);
}

/** The body as boxes that join square to square. Head and tail are `share` of the way through a step. */
function linksOf(cellOf: CellOf, { body, vacated }: SnakeState, share: number): Rect[] {
  const path = vacated === null ? body : [...body, vacated];
  return path.flatMap((front, link) => {
    const back = path[link + 1];
    if (back === undefined) return [];
    const from = back === vacated && link > 0 && link === body.length - 1 ? share : 0;
    const to = link === 0 ? share : 1;
    const leaving = spanning(slid(cellOf, back, front, from), slid(cellOf, back, front, to));
    const entering = spanning(
      slid(cellOf, front, back, 1 - from),
      slid(cellOf, front, back, 1 - to),
    );
    // The two are one box, unless the link goes over an edge and shows on both sides.
    return leaving.x === entering.x && leaving.y === entering.y ? [leaving] : [leaving, entering];
  });
}

/** The eyes look where the snake will go next, so that a key shows before the step does. */
function drawFace(screen: Screen, head: Rect, state: SnakeState): void {
  const { x, y } = STEPS[state.turns[0] ?? state.heading];
  const size = Math.max(2, Math.round(head.width * 0.4));
  const [middle, reach] = [(head.width - size) / 2, head.width / 4];
  const dot = (along: number, across: number, side: number, colour: Colour) => {
    const left = head.x + middle + x * along + y * across + (size - side) / 2;
    const top = head.y + middle + y * along + x * across + (size - side) / 2;
    screen.fill(Math.round(left), Math.round(top), side, side, colour);
  };
  dot(2.6 * reach, 0, size >> 1, RED);
  for (const across of [-1.2 * reach, 1.2 * reach]) {
    dot(0, across, size, WHITE);
    dot(size / 4, across, size >> 1, state.result === 'over' ? RED : INK);
  }
}

function drawMonoSnake(screen: Screen, cellOf: CellOf, state: SnakeState): void {
  for (const link of linksOf(cellOf, state, 1)) screen.fillRect(link, BLACK);
  for (const square of state.body.slice(1, -1)) screen.fillRect(inset(cellOf(square), 1), WHITE);
  const { x, y } = STEPS[state.turns[0] ?? state.heading];
  screen.fillRect(shift(inset(cellOf(state.body[0]), 1), x, y), WHITE);
}

export function drawSnake(screen: Screen, cellOf: CellOf, state: SnakeState): void {
  if (screen.isMono) return drawMonoSnake(screen, cellOf, state);
  const { body, ticks, steppedAt } = state;
  const share = ticks < steppedAt ? 1 : clamp((ticks - steppedAt + 1) / ticksPerStep(state), 0, 1);
  const links = linksOf(cellOf, state, share);
  const head = slid(cellOf, body[0], body[1] ?? body[0], 1 - share);
  const radius = head.width >> 1;
  for (const link of links) fillBox(screen, link, INK, radius);
  fillBox(screen, inset(head, -1), INK, radius + 1);
  for (const link of links) fillBox(screen, inset(link, 1), SKIN, radius - 1);
  body.slice(1, -1).forEach((square, link) => {
    const spot = slid(cellOf, square, body[link + 2] ?? square, 1 - share);
    screen.fillRect(inset(spot, (spot.width - 1) >> 1), SPOT);
  });
  fillBox(screen, head, SKIN, radius);
  drawFace(screen, head, state);
}
