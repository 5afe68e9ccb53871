// Mono shows ten squares each way, and beside them a map of the whole board.
import { BLACK, WHITE } from '../../../gfx/colour';
import { centreIn, inset, splitLeft, splitTop, type Rect } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { fillBox } from '../../../gfx/shapes';
import { drawCentred } from '../../../gfx/sprite';
import { PLAYERS, type Player } from '../../../kit/players';
import { stoneOf, YOU, type GomokuState } from '../rules/state';
import { leaderOf, shortCaptionOf, winsOf } from './words';
import { drawBoard, focusOf } from './board';
import { drawMap, MAP_FRAME } from './map';
import { planOf } from './plan';
import { stoneSprite } from './stones';

const PITCH = { width: 6, height: 6 };
const VIEW_WIDTH = 59;
const CAPTION_HEIGHT = 9;
const SCORE_HEIGHT = 7;
const STONE_WIDTH = 5;

/** The wins of the player to move, or of the winner, are white on black. */
function drawScore(screen: Screen, state: GomokuState, player: Player, area: Rect): void {
  const [mark, wins] = splitLeft(area, STONE_WIDTH + 2);
  const isLeader = leaderOf(state) === player;
  drawCentred(screen, stoneSprite(screen, stoneOf(state, player), STONE_WIDTH), mark);
  if (isLeader) fillBox(screen, wins, BLACK, 1);
  const colour = isLeader ? WHITE : BLACK;
  screen.text(winsOf(state, player), wins, { font: screen.fonts.caption, colour, align: 'centre' });
}

function drawStanding(screen: Screen, state: GomokuState, panel: Rect): void {
  const [caption, rest] = splitTop(panel, CAPTION_HEIGHT);
  const [yours, theirs] = splitLeft(splitTop(rest, SCORE_HEIGHT)[0], panel.width >> 1);
  const style = { font: screen.fonts.caption, colour: BLACK, align: 'centre' } as const;
  screen.text(shortCaptionOf(state), caption, style);
  for (const player of PLAYERS) drawScore(screen, state, player, player === YOU ? yours : theirs);
}

export function drawMono(screen: Screen, state: GomokuState, area: Rect, turnMs: number): Rect {
  const [view, panel] = splitLeft(area, VIEW_WIDTH);
  const plan = planOf(inset(view, 2), PITCH, focusOf(state));
  const [top, below] = splitTop(panel, MAP_FRAME.height);
  screen.fillRect(area, WHITE);
  screen.within(view, () => drawBoard(screen, state, plan, turnMs));
  drawMap(screen, state, centreIn(top, MAP_FRAME), { plan, view });
  drawStanding(screen, state, below);
  return view;
}
