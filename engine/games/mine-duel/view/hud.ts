// The scores above the board, on colour screens.
import { darken, hex, lighten, mix, WHITE, withOpacity } from '../../../gfx/colour';
import { FONTS, type Font } from '../../../gfx/font';
import {
  inset,
  rect,
  shift,
  splitBottom,
  splitLeft,
  splitRight,
  splitTop,
  type Rect,
} from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { fillBox } from '../../../gfx/shapes';
import { ticksIn } from '../../../base/time';
import { drawIcon } from '../../../ui/icon';
import { PLAYERS, type Player } from '../../../kit/players';
import { BOMB, COLOURS, FLAGS, GOLD, INK, sheen } from './art';
import { WINNING_SCORE } from '../rules/grid';
import { MINE_ICON } from './icons';
import { flagBearerOf, minesLeft } from '../rules/standing';
import { seatOf, type DuelState } from '../rules/state';
import { nameOf, newsOf } from './words';

const PALE = hex('#c6d2ec');
const PLATE = [WHITE, PALE] as const;
/** Of the width. In a tall row the count of mines left goes under its icon, and needs less. */
const CARD_SHARE = { tall: 0.42, low: 0.36 };
const SCORE_JUMP_TICKS = ticksIn(160);

interface Style {
  leastHeight: number;
  score: Font;
  left: Font;
  /** The heights of the line of news, and of a card's name and meter. 0 leaves one out. */
  news: number;
  name: number;
  meter: number;
  gap: number;
}

const { plain7, bold7, bold10, bold15, bold20 } = FONTS;
const SMALLEST: Style = {
  leastHeight: 0,
  score: bold7,
  left: plain7,
  news: 0,
  name: 0,
  meter: 0,
  gap: 1,
};
const STYLES: Style[] = [
  { leastHeight: 100, score: bold20, left: bold15, news: 26, name: 20, meter: 5, gap: 4 },
  { leastHeight: 56, score: bold15, left: bold10, news: 15, name: 12, meter: 3, gap: 3 },
  { leastHeight: 32, score: bold10, left: bold10, news: 13, name: 0, meter: 1, gap: 1 },
  { leastHeight: 24, score: bold10, left: plain7, news: 10, name: 0, meter: 1, gap: 1 },
];

export const LEAST_HUD_HEIGHT = 13;

/** Cuts a slice from the side of an area that is nearer to the player's corner. */
function splitOuter(area: Rect, width: number, player: Player): [outer: Rect, rest: Rect] {
  if (player === 1) return splitLeft(area, width);
  const [rest, outer] = splitRight(area, width);
  return [outer, rest];
}

/** The two meters grow towards each other, and the first to fill wins. */
function drawMeter(screen: Screen, track: Rect, player: Player, score: number): void {
  const filled = Math.round(track.width * Math.min(1, score / WINNING_SCORE));
  screen.fillRect(track, withOpacity(WHITE, 0.2));
  screen.fillRect(splitOuter(track, filled, player)[0], GOLD);
}

function drawCard(
  screen: Screen,
  state: DuelState,
  player: Player,
  card: Rect,
  style: Style,
): void {
  const { effect, scores, bombs } = state;
  const score = scores[seatOf(player)];
  const isUp = flagBearerOf(state) === player;
  const colour = COLOURS[player];
  fillBox(screen, card, isUp ? sheen(darken(colour, 0.1)) : mix(INK, colour, 0.35), style.gap + 1);

  const body = inset(card, style.gap);
  const [corner, rest] = splitOuter(
    body,
    Math.min(body.height, Math.round(body.width / 3)),
    player,
  );
  const [words, track] = splitBottom(inset(rest, style.gap, 0), style.meter);
  drawMeter(screen, track, player, score);
  if (isUp) {
    fillBox(screen, corner, PLATE, style.gap);
    drawIcon(screen, FLAGS[player], corner);
  }

  const [nameLine, scoreLine] = splitTop(words, style.name);
  const text = {
    colour: isUp ? WHITE : lighten(colour, 0.55),
    align: player === 1 ? 'right' : 'left',
  } as const;
  if (style.name > 0)
    screen.text(nameOf(state, player), nameLine, { ...text, font: screen.fonts.caption });
  const hasScored =
    effect?.kind === 'mine' && effect.player === player && effect.ticks < SCORE_JUMP_TICKS;
  screen.text(String(score), shift(scoreLine, 0, hasScored ? -1 : 0), {
    ...text,
    font: style.score,
    shadow: withOpacity(INK, 0.5),
  });

  const spare = scoreLine.width - style.score.widthOf('00');
  if (bombs[seatOf(player)]) drawIcon(screen, BOMB, splitOuter(scoreLine, spare, player)[0]);
}

function drawMinesLeft(screen: Screen, state: DuelState, area: Rect, style: Style): void {
  const [picture, figure] =
    style.name > 0
      ? splitTop(area, area.height - style.left.lineHeight)
      : splitLeft(area, Math.min(area.height, area.width >> 1));
  drawIcon(screen, MINE_ICON, picture);
  screen.text(String(minesLeft(state)), figure, {
    font: style.left,
    colour: GOLD,
    align: style.name > 0 ? 'centre' : 'left',
  });
}

export function drawHud(screen: Screen, state: DuelState, area: Rect): void {
  const style = STYLES.find(({ leastHeight }) => area.height >= leastHeight) ?? SMALLEST;
  const [top, news] = splitBottom(area, style.news);
  const row = rect(
    top.x + style.gap,
    top.y + style.gap,
    top.width - 2 * style.gap,
    top.height - style.gap,
  );
  const cardWidth = Math.round(row.width * (style.name > 0 ? CARD_SHARE.tall : CARD_SHARE.low));
  for (const player of PLAYERS)
    drawCard(screen, state, player, splitOuter(row, cardWidth, player)[0], style);
  drawMinesLeft(screen, state, inset(row, cardWidth + 2, 0), style);
  if (style.news > 0)
    screen.text(newsOf(state), news, { font: screen.fonts.caption, colour: PALE, align: 'centre' });
}
