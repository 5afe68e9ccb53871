// The middle of the board, close up, on which black makes five.
import { t } from '../../../../common/language/words';
import { BLACK, hex, WHITE } from '../../../gfx/colour';
import { splitTop, type Rect } from '../../../base/geometry';
import { fittedLogo } from '../../../gfx/fitted-logo';
import type { Screen } from '../../../gfx/screen';
import { drawCentred } from '../../../gfx/sprite';
import type { Cover } from '../../../kit/game';
import { CENTRE, squaresNamed } from '../rules/grid';
import { SOUNDS } from '../rules/sounds';
import { drawHalo, drawStone } from './board';
import { drawWinningRow, litPart } from './marks';
import { LANDING_MS } from '../rules/state';
import { planOf, spotOf } from './plan';
import { dottedBoard, mat, woodenBoard } from './wood';

const STONE_MS = 280;
const HOLD_MS = 1300;
const TITLE_SHARE = 0.3;
const PITCH = { mono: 8, small: 16, medium: 24, large: 32 };
const TITLE = { fill: [hex('#fffaea'), hex('#ffc94d')], outline: hex('#1c0f06') } as const;
const TITLE_WIDTH = { mono: 84, small: 84, medium: 160, large: 210 };

/** Black and white take turns. The first few are there from the start. */
const MOVES = squaresNamed('F9 E8 J7 K8 I6 H6 F7 J9 H8 H9 I9 G9 G7 I7 J10 I8 F6');
const OPENING_MOVES = 8;
const WINNING_ROW = squaresNamed('F6 G7 H8 I9 J10');
const WON_MS = (MOVES.length - OPENING_MOVES - 1) * STONE_MS + LANDING_MS;

const title = fittedLogo(TITLE);

function drawGame(screen: Screen, area: Rect, elapsedMs: number): void {
  const side = screen.pick(PITCH);
  const plan = planOf(area, { width: side, height: side }, CENTRE);
  const lit = litPart(WINNING_ROW, elapsedMs - WON_MS);
  screen.copy((screen.isMono ? dottedBoard : woodenBoard)(plan.pitch), plan.board.x, plan.board.y);
  for (const square of lit) drawHalo(screen, spotOf(plan, square));
  MOVES.forEach((square, move) => {
    const ms = elapsedMs - (move - OPENING_MOVES) * STONE_MS;
    if (ms >= 0) drawStone(screen, move % 2 === 0 ? 'black' : 'white', spotOf(plan, square), ms);
  });
  drawWinningRow(screen, plan, lit);
}

export const cover: Cover = {
  ms: WON_MS + HOLD_MS,
  tune: SOUNDS.cover,
  draw(screen, elapsedMs) {
    const [top, table] = splitTop(screen.bounds, Math.round(screen.height * TITLE_SHARE));
    if (screen.isMono) screen.fillRect(top, WHITE);
    else screen.copy(mat(screen), 0, 0);
    const logo = title(t('gomoku logo|GOMOKU'), screen.size, screen.pick(TITLE_WIDTH));
    drawCentred(screen, logo, top);
    screen.within(table, () => drawGame(screen, table, elapsedMs));
    screen.fill(0, table.y, table.width, 1, screen.isMono ? BLACK : TITLE.fill[0]);
  },
};
