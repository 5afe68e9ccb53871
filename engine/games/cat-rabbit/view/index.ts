import { WHITE } from '../../../gfx/colour';
import { splitLeft, splitTop, type Rect } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import type { View } from '../../../kit/game';
import { msIn } from '../../../base/time';
import { drawBoard } from './board';
import { lawn, sky } from './garden';
import { drawHeader } from './hud';
import { describe } from './describe';
import { drawSidePanel } from './side-panel';
import type { CatRabbitState } from '../rules/state';

/** The least that shows the animals' faces. The board has all the rest. */
const HEADER_SHARE = 0.225;
const TALL_HEADER_SHARE = 0.38;

function drawMono(screen: Screen, state: CatRabbitState, area: Rect, turnMs: number): Rect {
  // The board has no rim, and leaves the last column of its square to the panel.
  const [board, panel] = splitLeft(area, area.height - 1);
  screen.fillRect(area, WHITE);
  drawBoard(screen, state, board, turnMs);
  drawSidePanel(screen, state, panel, turnMs);
  return board;
}

function drawColour(screen: Screen, state: CatRabbitState, area: Rect, turnMs: number): Rect {
  const share = screen.isTall ? TALL_HEADER_SHARE : HEADER_SHARE;
  const [header, ground] = splitTop(area, Math.round(area.height * share));
  screen.copy(sky(header.width, header.height), header.x, header.y);
  drawHeader(screen, state, header, turnMs);
  screen.copy(lawn(ground.width, ground.height), ground.x, ground.y);
  drawBoard(screen, state, ground, turnMs);
  return ground;
}

export const view: View<CatRabbitState> = {
  draw(screen, state, { area, endedMs }) {
    // The last piece ends the run, so it lands by the result's clock.
    const turnMs = endedMs ?? msIn(state.turnTicks);
    return (screen.isMono ? drawMono : drawColour)(screen, state, area, turnMs);
  },

  describe,
};
