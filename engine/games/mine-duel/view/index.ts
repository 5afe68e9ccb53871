import { BLACK, darken, hex, WHITE } from '../../../gfx/colour';
import {
  centreIn,
  inset,
  splitBottom,
  splitLeft,
  splitTop,
  type Rect,
} from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { dither, fillBox, strokeBox } from '../../../gfx/shapes';
import type { View } from '../../../kit/game';
import { ticksIn } from '../../../base/time';
import { aboveSoftKeys } from '../../../ui/chrome';
import { clearOfMarks, drawPositionMarks } from '../../../ui/position-marks';
import { COLOURS, INK, sheen } from './art';
import { drawBoard } from './board';
import { SIDE } from '../rules/grid';
import { focusOf } from '../rules/gaze';
import { drawHud, LEAST_HUD_HEIGHT } from './hud';
import { drawPointers } from './marks';
import { MONO_PITCH } from './mono-tiles';
import { extentOf, planOf } from './plan';
import { drawSidePanel } from './side-panel';
import { flagBearerOf } from '../rules/standing';
import type { DuelState } from '../rules/state';
import { LEAST_PITCH } from './tileset';
import { describe } from './words';

const NIGHT = [hex('#22304f'), INK] as const;
const MONO_FRAME = 2;
const LEAST_FRAME = 1;
/** Above and below the board together, where there is room. */
const FRAME = { mono: 0, small: 7, medium: 4, large: 14 };
/** Mono's badge goes beside player 1's name. */
const MONO_BADGE_BOTTOM = 23;

interface Room {
  view: Rect;
  pitch: number;
}

/** The frame is solid on player 1's turn and chequered on player 2's. */
function drawMonoSurround(screen: Screen, state: DuelState, area: Rect): Room {
  const [frame, panel] = splitLeft(area, area.height);
  screen.fillRect(area, WHITE);
  if (flagBearerOf(state) === 1) screen.fillRect(frame, BLACK);
  else dither(screen, frame, BLACK);
  screen.fillRect(inset(frame, MONO_FRAME), WHITE);
  drawSidePanel(screen, state, inset(panel, 1, 0));
  return { view: clearOfMarks(screen, inset(frame, MONO_FRAME + 1)), pitch: MONO_PITCH };
}

function pitchFor(screen: Screen, { width, height }: Rect): number {
  const hud = LEAST_HUD_HEIGHT * screen.pick({ mono: 1, small: 1, large: 2 });
  return Math.floor((Math.min(width, height - hud) - 2 * LEAST_FRAME - 1) / SIDE);
}

function drawColourSurround(screen: Screen, state: DuelState, area: Rect): Room {
  const pitch = Math.max(LEAST_PITCH, pitchFor(screen, area));
  const extent = extentOf(pitch);
  const spare = Math.max(2 * LEAST_FRAME, area.height - extent - LEAST_HUD_HEIGHT);
  const [hud, frame] = splitBottom(area, extent + Math.min(screen.pick(FRAME), spare));
  const colour = COLOURS[flagBearerOf(state)];
  fillBox(screen, hud, NIGHT);
  // Above a replay's bar, the smallest screens have room for the board alone.
  if (hud.height >= LEAST_HUD_HEIGHT) drawHud(screen, state, hud);
  fillBox(screen, frame, sheen(colour));
  const view = centreIn(frame, { width: extent, height: extent });
  if (spare > pitch) strokeBox(screen, inset(view, -1), darken(colour, 0.55));
  return { view, pitch };
}

export const view: View<DuelState> = {
  draw(screen, state, { area, endedMs }) {
    const room = (screen.isMono ? drawMonoSurround : drawColourSurround)(screen, state, area);
    const plan = planOf(room.view, room.pitch, focusOf(state, ticksIn(endedMs ?? 0)));
    drawPositionMarks(screen, plan.view, plan.board);
    drawPointers(screen, state, plan);
    // In colour the cursor and what is thrown up may reach over the frame.
    screen.within(screen.isMono ? room.view : area, () => drawBoard(screen, state, plan, endedMs));
    return room.view;
  },

  isFullScreen: (screen) => screen.isMono || pitchFor(screen, aboveSoftKeys(screen)) < LEAST_PITCH,
  badgeRoom: ({ bounds, isMono }) => (isMono ? splitTop(bounds, MONO_BADGE_BOTTOM)[0] : bounds),
  describe,
};
