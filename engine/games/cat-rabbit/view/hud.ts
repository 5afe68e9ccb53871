// Over the board on the colour screens: the two animals, what is being said, and the tally.
import { hex, WHITE, withOpacity } from '../../../gfx/colour';
import {
  centreOf,
  inset,
  rect,
  rightOf,
  splitBottom,
  splitLeft,
  splitRight,
  splitTop,
  type Rect,
} from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { drawArrow, fillBox } from '../../../gfx/shapes';
import { drawCentred } from '../../../gfx/sprite';
import { METRICS } from '../../../ui/chrome';
import { withHeadroom } from '../../../kit/headroom';
import { PLAYERS } from '../../../kit/players';
import { drawAnimal, drawsOf, winsOf } from './contestants';
import { INK } from './face';
import { isOver } from '../rules/grid';
import { piece } from './pieces';
import { captionOf, speakerOf } from './words';
import { animalOf, YOU, type CatRabbitState } from '../rules/state';

const GOLD = [hex('#fff59e'), hex('#ffc92e')] as const;
/** The most of the width that each animal takes. */
const ANIMAL_SHARE = 0.42;

/** Its tail points at the player to move, or at the winner. */
function drawBubble(screen: Screen, state: CatRabbitState, area: Rect): void {
  const caption = captionOf(state);
  const largest = screen.isTall ? screen.fonts.title : screen.fonts.body;
  const font = largest.fitting(caption, inset(area, 1).width);
  const bubble = withHeadroom(area, font, caption);
  const { radius, margin } = screen.pick(METRICS);
  const hasEnded = isOver(state.board);
  const speaker = speakerOf(state);
  fillBox(screen, inset(bubble, -1), INK, radius + 2);
  fillBox(screen, bubble, hasEnded ? GOLD : WHITE, radius + 1);
  if (speaker !== null) {
    const length = (margin >> 1) + 1;
    const way = speaker === YOU ? 'left' : 'right';
    const [edge, out] = speaker === YOU ? [bubble.x, -1] : [rightOf(bubble) - 1, 1];
    const { y } = centreOf(bubble);
    drawArrow(screen, { x: edge + out * (length + 1), y }, way, length + 1, INK);
    drawArrow(screen, { x: edge + out * length, y }, way, length + 1, hasEnded ? GOLD[0] : WHITE);
  }
  screen.text(caption, bubble, { font, colour: INK, align: 'centre' });
}

/** Each player's piece and wins, with the draws between them. */
function drawTally(screen: Screen, state: CatRabbitState, strip: Rect): void {
  const { body, caption } = screen.fonts;
  const size = Math.min(strip.height - 2, Math.floor(strip.width / 6));
  fillBox(screen, strip, withOpacity(INK, 0.8), screen.pick(METRICS).radius);
  const inner = inset(strip, 1);
  const [left, rest] = splitLeft(inner, size);
  const [middle, right] = splitRight(rest, size);
  for (const player of PLAYERS) {
    const sprite = piece(screen, animalOf(state, player), size);
    drawCentred(screen, sprite, player === YOU ? left : right);
    const align = player === YOU ? 'left' : 'right';
    screen.text(winsOf(state, player), inset(middle, 1, 0), { font: body, colour: WHITE, align });
  }
  const style = { font: caption, colour: GOLD[0], align: 'centre' } as const;
  screen.text(drawsOf(state), middle, style);
}

export function drawHeader(
  screen: Screen,
  state: CatRabbitState,
  area: Rect,
  turnMs: number,
): void {
  // On the tall screen the animals would leave no room between them, so the words go over them.
  const [over, band] = splitBottom(
    area,
    Math.min(area.height, Math.round(area.width * ANIMAL_SHARE)),
  );
  const [left, rest] = splitLeft(band, band.height);
  const [between, right] = splitRight(rest, band.height);
  const middle = screen.isTall ? inset(over, area.width >> 3, 0) : between;
  for (const player of PLAYERS) {
    drawAnimal(screen, state, player, player === YOU ? left : right, turnMs);
  }
  const [upper, lower] = splitTop(middle, Math.round(middle.height * 0.55));
  const margin = Math.round(middle.height / 12);
  drawBubble(screen, state, inset(upper, margin >> 1, margin));
  drawTally(screen, state, rect(lower.x, lower.y, lower.width, lower.height - margin));
}
