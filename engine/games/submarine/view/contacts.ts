// What the player is told of things out of view: the sonar, and marks at the edges.
import type { DirectionKey } from '../../../../common/keys';
import { BLACK, hex, WHITE, withOpacity, type Colour } from '../../../gfx/colour';
import {
  bottomOf,
  centreOf,
  clamp,
  inset,
  rightOf,
  type Point,
  type Rect,
} from '../../../base/geometry';
import { drawArrow, fillBox } from '../../../gfx/shapes';
import { nearestTo } from '../../../kit/collision';
import { PING_TICKS } from '../rules';
import { progressOf } from '../rules/goal';
import type { SubmarineState } from '../rules/state';
import { SURFACE_Y } from '../rules/sea';
import { INK } from './boat-art';
import { DANGER } from './ordnance';
import type { Shot } from './shot';

export const PHOSPHOR = hex('#5fff9b');
const SCOPE = withOpacity(hex('#03200f'), 0.82);
const SONAR_RANGE = 480;
const PING_SWEEP_TICKS = 110;
/** How far beyond the view a threat gets a mark. */
const MARK_RANGE = { boat: 130, shot: 70 };

/** A side view of the sea for some way round the player. */
export function drawSonar({ screen, sea }: Shot, state: SubmarineState, frame: Rect): void {
  const { isMono } = screen;
  const { player, ticks } = state;
  const scope = inset(frame, 1);
  const unitsPerPixel = (2 * SONAR_RANGE) / scope.width;
  const rowOf = (y: number) =>
    scope.y + Math.floor(((y - SURFACE_Y) / (sea.height - SURFACE_Y)) * scope.height);
  const middle = centreOf(scope).x;
  const blip = ({ x, y }: Point, width: number, height: number, colour: Colour) => {
    const column = middle + Math.round((x - player.x) / unitsPerPixel);
    screen.fill(
      column - (width >> 1),
      Math.max(scope.y, rowOf(y) - (height >> 1)),
      width,
      height,
      isMono ? WHITE : colour,
    );
  };

  fillBox(screen, frame, isMono ? BLACK : withOpacity(PHOSPHOR, 0.55), isMono ? 0 : 2);
  if (!isMono) fillBox(screen, scope, SCOPE, 1);
  screen.within(scope, () => {
    for (let column = scope.x; column < rightOf(scope) && !isMono; column++) {
      const x = player.x + (column - middle) * unitsPerPixel;
      const bed = x < 0 || x > sea.width ? scope.y : rowOf(sea.bottomAt(x));
      screen.fill(column, bed, 1, scope.height, withOpacity(PHOSPHOR, 0.25));
      screen.fill(column, scope.y, 1, rowOf(sea.topAt(x)) - scope.y, withOpacity(PHOSPHOR, 0.25));
    }
    const sweep = (ticks % PING_TICKS) / PING_SWEEP_TICKS;
    for (const side of sweep < 1 && !isMono ? [-1, 1] : []) {
      screen.fill(
        middle + Math.round((side * sweep * scope.width) / 2),
        scope.y,
        1,
        scope.height,
        withOpacity(PHOSPHOR, 1 - sweep),
      );
    }
    const size = screen.size === 'large' ? 2 : 1;
    for (const mine of isMono ? [] : state.mines) blip(mine, 1, 1, WHITE);
    for (const pickup of state.pickups) blip(pickup, size, size, PHOSPHOR);
    for (const enemy of state.enemies)
      blip(enemy, enemy.kind === 'boss' ? 4 * size : 2 * size, size, DANGER);
    if (state.ally) blip(state.ally, 2 * size, size, PHOSPHOR);
    blip(player, 2 * size + 1, 1, hex('#ffe95c'));
    blip(player, 1, 2 * size + 1, hex('#ffe95c'));
  });
}

function pointing(edge: Rect, { x, y }: Point): DirectionKey {
  const across = Math.max(edge.x - x, x - rightOf(edge));
  const down = Math.max(edge.y - y, y - bottomOf(edge));
  if (across >= down) return x < edge.x ? 'left' : 'right';
  return y < edge.y ? 'up' : 'down';
}

const OUTWARD = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;

/** An arrow at the edge, towards a place. A goal's is hollow, so that colour is not its only sign. */
function drawMark(
  { screen, camera }: Shot,
  open: Rect,
  place: Point,
  colour: Colour,
  isHollow = false,
): void {
  const length = screen.pick({ mono: 3, small: 4, large: 7 }) + (isHollow ? 1 : 0);
  const spot = camera.toScreen(place);
  const way = pointing(open, spot);
  const [outX, outY] = OUTWARD[way];
  const track = inset(open, outX === 0 ? length + 1 : 2, outY === 0 ? length + 1 : 2);
  const tip = {
    x: clamp(spot.x, track.x, rightOf(track) - 1),
    y: clamp(spot.y, track.y, bottomOf(track) - 1),
  };
  const backed = (by: number) => ({ x: tip.x - outX * by, y: tip.y - outY * by });
  const edge = screen.isMono ? WHITE : INK;
  drawArrow(screen, backed(-1), way, length + 2, edge);
  drawArrow(screen, tip, way, length, screen.isMono ? BLACK : colour);
  if (isHollow) drawArrow(screen, backed(2), way, length - 2, edge);
}

/** `open` is the part of the screen that no display covers. */
export function drawEdgeMarks(shot: Shot, state: SubmarineState, open: Rect): void {
  const { camera } = shot;
  const isHidden = (place: Point) => {
    const { x, y } = camera.toScreen(place);
    return x < open.x || x >= rightOf(open) || y < open.y || y >= bottomOf(open);
  };
  const mark = (places: readonly Point[], range: number) => {
    for (const place of places)
      if (isHidden(place) && camera.sees(place, range)) drawMark(shot, open, place, DANGER);
  };
  const objective = nearestTo(state.player, progressOf(state).objectives);
  if (objective && isHidden(objective)) drawMark(shot, open, objective, PHOSPHOR, true);
  mark(state.enemies, MARK_RANGE.boat);
  mark(
    state.torpedoes.filter(({ kind }) => kind !== 'ours'),
    MARK_RANGE.shot,
  );
  mark(
    state.charges.filter(({ kind }) => kind === 'depthCharge'),
    MARK_RANGE.boat,
  );
}
