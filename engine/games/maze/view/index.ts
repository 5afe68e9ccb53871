import { listed, phrase, sentences, t } from '../../../../common/language/words';
import { hex, WHITE } from '../../../gfx/colour';
import { inset, splitLeft, splitTop, type Rect } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { fillBox } from '../../../gfx/shapes';
import type { View } from '../../../kit/game';
import { halfAwayFrom } from '../../../ui/plaque';
import { drawBoard } from './board';
import { DIRECTIONS, isOpen } from '../rules/grid';
import { drawSidePanel, drawStatusStrip, drawTopBar } from './hud';
import { scrolls } from './plan';
import type { MazeState } from '../rules/state';
import { roomOf } from '../rules/walk';

const LAWN = [hex('#17472a'), hex('#0d2c1b')] as const;
const WAYS = {
  right: phrase('way|right'),
  down: phrase('way|down'),
  left: phrase('way|left'),
  up: phrase('way|up'),
};

/** Draws all that goes round the maze, and returns the room that is left for it. */
function drawSurround(screen: Screen, state: MazeState, area: Rect): Rect {
  if (screen.isMono) {
    const [view, panel] = splitLeft(area, area.height);
    screen.fillRect(area, WHITE);
    drawSidePanel(screen, state, inset(panel, 1, 0), scrolls(screen, state.size, view));
    return view;
  }
  const [bar, rest] = splitTop(area, screen.pick({ mono: 0, small: 12, medium: 18, large: 29 }));
  const [strip, view] = splitTop(rest, screen.pick({ mono: 0, small: 9, medium: 15, large: 25 }));
  fillBox(screen, rest, LAWN);
  drawTopBar(screen, state, bar);
  drawStatusStrip(screen, state, strip, scrolls(screen, state.size, view));
  return view;
}

export const view: View<MazeState> = {
  draw(screen, state, { area, endedMs }) {
    const boardView = drawSurround(screen, state, area);
    const playerY = screen.within(boardView, () => drawBoard(screen, state, boardView, endedMs));
    return halfAwayFrom(boardView, playerY);
  },

  describe(state) {
    const { size, player, isRace } = state;
    const open = DIRECTIONS.filter((way) => isOpen(state, roomOf(state.playerWalk), way));
    return sentences(
      isRace
        ? t('Maze, {size} by {size}, racing the robot.', { size })
        : t('Maze, {size} by {size}.', { size }),
      t('maze|Row {row}, column {column}.', { row: player.y + 1, column: player.x + 1 }),
      t('maze|Open: {ways}.', { ways: listed(open.map((way) => WAYS[way])) }),
    );
  },
};
