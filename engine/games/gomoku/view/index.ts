import {
  bottomOf,
  clamp,
  rect,
  splitLeft,
  splitRight,
  splitTop,
  type Rect,
} from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { fillBox } from '../../../gfx/shapes';
import type { View } from '../../../kit/game';
import { PLAYERS } from '../../../kit/players';
import { msIn } from '../../../base/time';
import { aboveSoftKeys } from '../../../ui/chrome';
import { SIDE } from '../rules/grid';
import { isOver, YOU, type GomokuState } from '../rules/state';
import { describe } from './words';
import { drawBoard, focusOf } from './board';
import { drawHeader, drawSeat } from './hud';
import { drawMono } from './mono';
import { planOf } from './plan';
import { mat, WOOD_EDGE } from './wood';

const LEAST_HEADER = { mono: 0, small: 10, medium: 13, large: 20 };
/** The board's front edge has this share of the room that the board leaves. */
const EDGE_SHARE = 0.1;

function drawColour(screen: Screen, state: GomokuState, area: Rect, turnMs: number): Rect {
  // A result has less room than a run. The header gives way, and the board keeps its size.
  const leastHeader = screen.pick(LEAST_HEADER);
  const widest = Math.floor(screen.width / SIDE);
  const height = clamp(Math.floor((aboveSoftKeys(screen).height - leastHeader) / SIDE), 1, widest);
  const width = screen.isWide ? height + 1 : widest;
  const spare = area.height - SIDE * height;
  const edge = spare > 2 * leastHeader - 1 ? Math.round(spare * EDGE_SHARE) : 0;
  const [header, table] = splitTop(area, Math.max(leastHeader, spare - edge));
  const [top] = splitTop(table, table.height - edge);
  const plan = planOf(top, { width, height }, focusOf(state));

  screen.copy(mat(screen), 0, 0);
  fillBox(screen, rect(plan.board.x, bottomOf(top), plan.board.width, edge), WOOD_EDGE);
  screen.within(table, () => drawBoard(screen, state, plan, turnMs));
  drawHeader(screen, state, header, turnMs);
  if (screen.isWide) {
    const margin = plan.board.x - table.x;
    const [left, right] = [splitLeft(table, margin)[0], splitRight(table, margin)[1]];
    for (const player of PLAYERS) drawSeat(screen, state, player, player === YOU ? left : right);
  }
  return top;
}

export const view: View<GomokuState> = {
  describe,
  isFullScreen: (screen, state) => screen.isMono && !isOver(state),
  badgeRoom: (screen) => screen.bounds,

  draw(screen, state, { area, endedMs }) {
    // The last stone ends the run, so it lands by the result's clock.
    const turnMs = endedMs ?? msIn(state.turnTicks);
    return (screen.isMono ? drawMono : drawColour)(screen, state, area, turnMs);
  },
};
