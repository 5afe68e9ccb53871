import { BLACK, hex, type Colour } from '../../../gfx/colour';
import type { Point } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { ROBOT_BLUE } from './figures';
import { placeOf, type Grid } from '../rules/grid';
import type { Plan } from './hedges';
import { LEAST_PITCH_WITH_HEDGES, offsetIn } from './plan';

const THREAD = hex('#f4653f');
const LEAST_PITCH_WITH_DOTS = 4;

function drawDots(
  screen: Screen,
  grid: Grid,
  plan: Plan,
  rooms: number[],
  width: number,
  colour: Colour,
) {
  for (const room of rooms) {
    const { x, y } = placeOf(grid, room);
    screen.fill(
      plan.x + offsetIn(plan, x, width),
      plan.y + offsetIn(plan, y, width),
      width,
      width,
      colour,
    );
  }
}

function drawThread(
  screen: Screen,
  grid: Grid,
  plan: Plan,
  rooms: number[],
  end: Point,
  width: number,
) {
  let x = offsetIn(plan, 0, width);
  let y = x;
  const extendTo = (place: Point) => {
    const toX = offsetIn(plan, place.x, width);
    const toY = offsetIn(plan, place.y, width);
    const left = plan.x + Math.min(x, toX);
    const top = plan.y + Math.min(y, toY);
    screen.fill(left, top, Math.abs(toX - x) + width, Math.abs(toY - y) + width, THREAD);
    x = toX;
    y = toY;
  };
  for (const room of rooms) extendTo(placeOf(grid, room));
  extendTo(end);
}

function widthFor({ pitch, hedge }: Plan, share: number): number {
  return Math.max(1, Math.round((pitch - hedge) * share));
}

/** On mono, a dot would fill a corridor this narrow, and read as a hedge. */
function hasNoRoomForDots(screen: Screen, { pitch }: Plan): boolean {
  return screen.isMono && pitch >= LEAST_PITCH_WITH_HEDGES && pitch < LEAST_PITCH_WITH_DOTS;
}

/** A thread that ends where the player is drawn. On mono a line would read as a hedge, so it is big dots. */
export function drawPlayerTrail(
  screen: Screen,
  grid: Grid,
  plan: Plan,
  trail: number[],
  end: Point,
): void {
  const behind = trail.slice(0, -1);
  if (!screen.isMono)
    drawThread(screen, grid, plan, behind, end, widthFor(plan, plan.pitch < 12 ? 0.45 : 0.28));
  else if (!hasNoRoomForDots(screen, plan))
    drawDots(screen, grid, plan, behind, widthFor(plan, 0.4), BLACK);
}

/** Small dots. */
export function drawRobotTrail(screen: Screen, grid: Grid, plan: Plan, trail: number[]): void {
  // Where rooms are a pixel each, mono could not tell the two trails apart.
  if (screen.isMono && plan.pitch < LEAST_PITCH_WITH_DOTS) return;
  const width = screen.isMono ? widthFor(plan, 0.15) : widthFor(plan, plan.pitch < 12 ? 0.45 : 0.2);
  drawDots(screen, grid, plan, trail.slice(0, -1), width, screen.isMono ? BLACK : ROBOT_BLUE);
}
