// What is drawn over the squares: the last digs, the cursor, and the bomb's reach.
import { BLACK, WHITE } from '../../../gfx/colour';
import {
  bottomOf,
  centreIn,
  centreOf,
  clamp,
  inset,
  rect,
  rightOf,
  type Rect,
} from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { strokeBox } from '../../../gfx/shapes';
import { PLAYERS, type Player } from '../../../kit/players';
import { squareAt } from '../../../kit/squares';
import { drawCursor } from '../../../kit/grid-view';
import { COLOURS, GOLD, INK } from './art';
import { blockAround, BOMB_REACH, FIELD } from '../rules/grid';
import { blockRect, squareRect, type Plan } from './plan';
import { canBomb, isPhoneToMove } from '../rules/standing';
import { seatOf, type DuelState } from '../rules/state';
import { LEAST_PITCH } from './tileset';

const POINTER_REACH = 2;

/** The smallest squares' pictures leave their last row and column clear, and the cursor uses them. */
function pictureRect(plan: Plan, square: number): Rect {
  const face = squareRect(plan, square);
  return plan.pitch > LEAST_PITCH ? face : rect(face.x, face.y, face.width - 1, face.height - 1);
}

/** Player 2's box is broken in the middle of each side, so that colour need not tell them apart. */
function drawBox(screen: Screen, player: Player, face: Rect): void {
  const thickness = screen.pick({ mono: 1, small: 1, large: 2 });
  const box = inset(face, -thickness);
  const gap = Math.round(box.width / 3);
  strokeBox(screen, box, screen.isMono ? BLACK : COLOURS[player], thickness);
  if (player === 1) return;
  for (const size of [
    { ...box, width: gap },
    { ...box, height: gap },
  ]) {
    screen.within(centreIn(box, size), () =>
      strokeBox(screen, box, screen.isMono ? WHITE : INK, thickness),
    );
  }
}

function lastDigsOf({ lastDigs }: DuelState, plan: Plan): { player: Player; face: Rect }[] {
  return PLAYERS.flatMap((player) => {
    const square = lastDigs[seatOf(player)];
    return square === null ? [] : { player, face: squareRect(plan, square) };
  });
}

export function drawLastDigs(screen: Screen, state: DuelState, plan: Plan): void {
  for (const { player, face } of lastDigsOf(state, plan)) drawBox(screen, player, face);
}

/** A last dig that has scrolled out of view leaves a tab on the frame: solid, or hollow. */
export function drawPointers(screen: Screen, state: DuelState, plan: Plan): void {
  const rim = inset(plan.view, -1);
  for (const { player, face } of lastDigsOf(state, plan)) {
    const { x, y } = centreOf(face);
    const pin = rect(clamp(x, rim.x, rightOf(rim)), clamp(y, rim.y, bottomOf(rim)), 0, 0);
    if (pin.x === x && pin.y === y) continue;
    const tab = inset(pin, -POINTER_REACH);
    screen.fillRect(inset(tab, -1), WHITE);
    strokeBox(screen, tab, BLACK, player === 1 ? POINTER_REACH : 1);
  }
}

function drawBombReach(screen: Screen, plan: Plan, square: number): void {
  const outline = inset(blockRect(plan, blockAround(square, BOMB_REACH)), -1);
  if (screen.size === 'large') strokeBox(screen, inset(outline, -1), INK);
  strokeBox(screen, outline, screen.isMono ? BLACK : GOLD);
}

export function drawAim(screen: Screen, state: DuelState, plan: Plan): void {
  const square = squareAt(state.cursor, FIELD);
  const isWaiting = isPhoneToMove(state);
  if (canBomb(state) && !isWaiting) drawBombReach(screen, plan, square);
  drawCursor(screen, pictureRect(plan, square), isWaiting ? WHITE : GOLD);
}
