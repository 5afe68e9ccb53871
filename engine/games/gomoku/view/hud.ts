// Over the board on the colour screens: each player's bowl and wins, and what is going on.
import { BLACK, hex, WHITE, withOpacity } from '../../../gfx/colour';
import {
  centreIn,
  inset,
  rightOf,
  splitBottom,
  splitLeft,
  splitRight,
  splitTop,
  type Rect,
} from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { fillBox } from '../../../gfx/shapes';
import { drawCentred } from '../../../gfx/sprite';
import { drawIcon } from '../../../ui/icon';
import { withHeadroom } from '../../../kit/headroom';
import { PLAYERS, type Player } from '../../../kit/players';
import { isOver, isThinking, stoneOf, YOU, type GomokuState } from '../rules/state';
import { captionOf, leaderOf, nameOf, winsOf } from './words';
import { BOWL_ICONS } from './icons';
import { GOLD, halo } from './marks';
import { stoneSprite } from './stones';

const PAPER = [hex('#fffaea'), hex('#f0dfb8')] as const;
const GILT = [hex('#fff3a0'), hex('#ffc92e')] as const;
const INK = hex('#35200e');
/** A header that is lower than this has one line, and a stone in place of a bowl. */
const TWO_LINES_FROM = { mono: 0, small: 19, medium: 22, large: 31 };
const DOT_MS = 175;
const SLIP_MARGIN = 2;

/** The player to move, or the winner, has a ring. */
function drawBowl(screen: Screen, state: GomokuState, player: Player, area: Rect, isTall: boolean) {
  const stone = stoneOf(state, player);
  const place = inset(area, area.height >> 4);
  if (leaderOf(state) === player) drawCentred(screen, halo(place.height), place);
  if (isTall) return drawIcon(screen, BOWL_ICONS[stone], inset(place, 1 + (area.height >> 5)));
  drawCentred(screen, stoneSprite(screen, stone, place.height - 2), place);
}

function drawCaption(screen: Screen, state: GomokuState, slip: Rect, turnMs: number): void {
  const { title, body, caption } = screen.fonts;
  const tallest = [title, body].find(({ lineHeight }) => lineHeight <= slip.height - 1) ?? caption;
  const text = captionOf(state);
  const font = tallest.fitting(text, slip.width - 2 * SLIP_MARGIN);
  const words = centreIn(slip, { width: font.widthOf(text), height: slip.height });
  const paper = isOver(state) && leaderOf(state) === YOU ? GILT : PAPER;
  fillBox(screen, withHeadroom(slip, font, text), paper, slip.height >> 2);
  screen.text(text, slip, { font, colour: INK, align: 'centre' });
  if (!isThinking(state)) return;
  const dots = '.'.repeat(Math.floor(turnMs / DOT_MS) % 4);
  screen.text(dots, { ...words, x: rightOf(words) + 2 }, { font, colour: INK });
}

function drawScores(screen: Screen, state: GomokuState, line: Rect, hasNames: boolean): void {
  const { body, caption } = screen.fonts;
  const font = body.lineHeight < line.height ? body : caption;
  for (const player of PLAYERS) {
    const words = [...(hasNames ? [nameOf(state, player)] : []), winsOf(state, player)];
    screen.text((player === YOU ? words : words.toReversed()).join(' '), line, {
      font,
      colour: leaderOf(state) === player ? GOLD : WHITE,
      shadow: withOpacity(BLACK, 0.5),
      align: player === YOU ? 'left' : 'right',
    });
  }
}

/** A player's bowl, with a name and wins under it, for a screen that has the room. */
export function drawSeat(screen: Screen, state: GomokuState, player: Player, area: Rect): void {
  const { body, title, display } = screen.fonts;
  const font = screen.isTall ? title : body;
  const wordsHeight = font.lineHeight + display.lineHeight;
  const side = Math.min(area.width, area.height - wordsHeight);
  const seat = centreIn(area, { width: side, height: side + wordsHeight });
  const [bowl, words] = splitTop(seat, side);
  const [name, wins] = splitTop(words, font.lineHeight);
  const colour = leaderOf(state) === player ? GOLD : WHITE;
  const style = { colour, shadow: withOpacity(BLACK, 0.5), align: 'centre' } as const;
  drawBowl(screen, state, player, bowl, true);
  screen.text(nameOf(state, player), name, { ...style, font });
  screen.text(winsOf(state, player), wins, { ...style, font: display });
}

function drawTallHeader(screen: Screen, state: GomokuState, area: Rect, turnMs: number): void {
  const { lineHeight } = screen.fonts.title;
  const gap = lineHeight >> 1;
  const [seats, slip] = splitBottom(inset(area, gap), lineHeight + gap);
  const [left, right] = splitLeft(seats, seats.width >> 1);
  for (const player of PLAYERS) drawSeat(screen, state, player, player === YOU ? left : right);
  drawCaption(screen, state, slip, turnMs);
}

export function drawHeader(screen: Screen, state: GomokuState, area: Rect, turnMs: number): void {
  if (screen.isTall) return drawTallHeader(screen, state, area, turnMs);
  // The players sit at the sides of the board.
  if (screen.isWide) return drawCaption(screen, state, inset(area, area.width >> 2, 1), turnMs);
  const isTall = area.height >= screen.pick(TWO_LINES_FROM);
  const [left, rest] = splitLeft(area, area.height);
  const [middle, right] = splitRight(rest, area.height);
  for (const player of PLAYERS)
    drawBowl(screen, state, player, player === YOU ? left : right, isTall);
  const inner = inset(middle, 2, area.height >> 4);
  if (isTall) {
    const [upper, lower] = splitTop(inner, Math.round(inner.height * 0.55));
    drawCaption(screen, state, upper, turnMs);
    drawScores(screen, state, lower, true);
  } else {
    drawCaption(screen, state, inset(inner, screen.fonts.body.widthOf('888'), 1), turnMs);
    drawScores(screen, state, inner, false);
  }
}
