import { BLACK, darken, hex, WHITE } from '../../../gfx/colour';
import {
  bottomOf,
  centreIn,
  inset,
  splitBottom,
  splitLeft,
  splitRight,
  splitTop,
  type Rect,
} from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { dither, fillBox, strokeBox } from '../../../gfx/shapes';
import type { View } from '../../../kit/game';
import { ticksIn } from '../../../base/time';
import { aboveSoftKeys } from '../../../ui/chrome';
import { drawIcon } from '../../../ui/icon';
import { clearOfMarks, drawPositionMarks } from '../../../ui/position-marks';
import { COLOURS, FLAGS, INK, sheen } from './art';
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

const TALL_HUD_HEIGHT = 128;
const STAND_GAP = 8;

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

/** Where the frame has room to spare, the flag of the player to move stands in it, on that player's side. */
function drawStand(screen: Screen, state: DuelState, frame: Rect, view: Rect): void {
  const bearer = flagBearerOf(state);
  const colour = COLOURS[bearer];
  const [, under] = splitTop(frame, bottomOf(view) - frame.y);
  const room = screen.isTall ? under : frame;
  const width = screen.isTall ? frame.width >> 1 : view.x - frame.x;
  const stand = bearer === 1 ? splitLeft(room, width)[0] : splitRight(room, width)[1];
  fillBox(screen, frame, [darken(colour, 0.35), darken(colour, 0.7)]);
  screen.within(frame, () => fillBox(screen, inset(view, -STAND_GAP / 2), sheen(colour), 2));
  drawIcon(screen, FLAGS[bearer], inset(stand, STAND_GAP));
}

function drawColourSurround(screen: Screen, state: DuelState, area: Rect): Room {
  const pitch = Math.max(LEAST_PITCH, pitchFor(screen, area));
  const extent = extentOf(pitch);
  const spare = Math.max(2 * LEAST_FRAME, area.height - extent - LEAST_HUD_HEIGHT);
  const under = screen.isTall ? Math.max(0, area.height - extent - TALL_HUD_HEIGHT) : 0;
  const [hud, frame] = splitBottom(area, extent + under + Math.min(screen.pick(FRAME), spare));
  const colour = COLOURS[flagBearerOf(state)];
  fillBox(screen, hud, NIGHT);
  // Above a replay's bar, the smallest screens have room for the board alone.
  if (hud.height >= LEAST_HUD_HEIGHT) drawHud(screen, state, hud);
  const view = centreIn(splitBottom(frame, under)[0], { width: extent, height: extent });
  if (screen.isTall || screen.isWide) drawStand(screen, state, frame, view);
  else fillBox(screen, frame, sheen(colour));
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
