import type { DirectionKey } from '../../../../common/keys';
import { BLACK, WHITE } from '../../../gfx/colour';
import { easeOut, inset, rect, type Point, type Rect } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { strokeBox } from '../../../gfx/shapes';
import { clearOfMarks, drawPositionMarks } from '../../../ui/position-marks';
import { figure, type FigureName } from './figures';
import { goalOf, placeOf } from '../rules/grid';
import { drawHedges, extentOf, SAND, type Plan } from './hedges';
import { LEAST_PITCH_WITH_HEDGES, offsetIn, planOf, scrolls } from './plan';
import { RUN_STEP_TICKS } from '../rules/player';
import type { MazeState, Walk } from '../rules/state';
import { drawPlayerTrail, drawRobotTrail } from './trails';

const HEADING = { right: [1, 0], down: [0, 1], left: [-1, 0], up: [0, -1] } as const;

/** A step is already this many ticks along in the frame that answers its key. */
const HEAD_START_TICKS = 3;
const BUMP_TICKS = 14;
const BUMP_ROOMS = 0.2;
const LONGEST_ROBOT_STRIDE_TICKS = 24;
const HOP_MS = 350;

function moved(place: Point, way: DirectionKey, rooms: number): Point {
  const [x, y] = HEADING[way];
  return { x: place.x + x * rooms, y: place.y + y * rooms };
}

/** Where a walker is drawn: on its way from the room that it left. */
function sliding(place: Point, walk: Walk, ticks: number, strideTicks: number): Point {
  if (walk.steps === 0) return place;
  const done = Math.min(
    1,
    (ticks - walk.movedAt + HEAD_START_TICKS) / (strideTicks + HEAD_START_TICKS),
  );
  return moved(place, walk.facing, done - 1);
}

function drawFigure(
  screen: Screen,
  plan: Plan,
  name: FigureName,
  place: Point,
  facing?: DirectionKey,
) {
  // On colour a figure may lean a little over the hedges.
  const space = screen.isMono ? plan.pitch - 1 : plan.pitch - (plan.hedge >> 1) - (plan.hedge & 1);
  const sprite = figure(name, Math.floor(space), screen.isMono, facing);
  const x = plan.x + offsetIn(plan, place.x, sprite.width);
  const y = plan.y + offsetIn(plan, place.y, sprite.height);
  if (sprite.width > space)
    screen.fillRect(inset(rect(x, y, sprite.width, sprite.height), -1), WHITE);
  screen.blit(sprite, x, y);
}

function drawGround(screen: Screen, state: MazeState, plan: Plan, whole: Rect, view: Rect): void {
  if (plan.pitch >= LEAST_PITCH_WITH_HEDGES) return drawHedges(screen, state, plan, view);
  screen.fillRect(whole, screen.isMono ? WHITE : SAND);
  strokeBox(screen, whole, BLACK);
}

/** Returns where the whole maze lies, and how far down the screen the player is. */
function drawMaze(
  screen: Screen,
  state: MazeState,
  view: Rect,
  endedMs: number | null,
): { whole: Rect; playerY: number } {
  const { playerWalk, robotWalk, ticks } = state;
  const hasEnded = endedMs !== null;
  const robotStride = Math.min(
    LONGEST_ROBOT_STRIDE_TICKS,
    robotWalk.totalTicks / robotWalk.totalSteps,
  );
  let player = hasEnded ? state.player : sliding(state.player, playerWalk, ticks, RUN_STEP_TICKS);
  let robot = hasEnded ? state.robot : sliding(state.robot, robotWalk, ticks, robotStride);

  const plan = planOf(screen, state.size, view, state.isShowingMap || hasEnded ? null : player);
  const extent = Math.round(extentOf(state.size, plan.pitch, screen.isMono));
  const whole = rect(plan.x, plan.y, extent, extent);
  drawGround(screen, state, plan, whole, view);
  drawPlayerTrail(screen, state, plan, playerWalk.trail, player);
  drawRobotTrail(screen, state, plan, robotWalk.trail);

  const { bump } = playerWalk;
  if (bump)
    player = moved(player, bump.way, BUMP_ROOMS * (1 - easeOut((ticks - bump.at) / BUMP_TICKS)));
  if (hasEnded) {
    const hop = 0.4 * Math.abs(Math.sin((Math.PI * endedMs) / HOP_MS));
    if (playerWalk.trail.at(-1) === goalOf(state)) player = moved(player, 'up', hop);
    else robot = moved(robot, 'up', hop);
  } else {
    drawFigure(screen, plan, 'flag', placeOf(state, goalOf(state)));
  }
  if (state.isRace) drawFigure(screen, plan, 'robot', robot, robotWalk.facing);
  drawFigure(screen, plan, 'human', player, bump?.way ?? playerWalk.facing);
  return { whole, playerY: plan.y + offsetIn(plan, player.y, 0) };
}

/** The maze, with the trails and figures in it. Returns how far down the screen the player is. */
export function drawBoard(
  screen: Screen,
  state: MazeState,
  room: Rect,
  endedMs: number | null,
): number {
  const isScrolling = scrolls(screen, state.size, room) && !state.isShowingMap && endedMs === null;
  const view = isScrolling ? clearOfMarks(screen, room) : room;
  const { whole, playerY } = screen.within(view, () => drawMaze(screen, state, view, endedMs));
  drawPositionMarks(screen, view, whole);
  return playerY;
}
