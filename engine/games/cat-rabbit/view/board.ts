import { BLACK, hex, WHITE } from '../../../gfx/colour';
import {
  centreIn,
  centreOf,
  easeOut,
  inset,
  lerp,
  rect,
  shift,
  type Rect,
} from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { fillBox, invert } from '../../../gfx/shapes';
import { drawCentred } from '../../../gfx/sprite';
import { METRICS } from '../../../ui/chrome';
import { placeOfSquare, squareAt } from '../../../kit/squares';
import { drawCursor, offerSquares, swayOf } from '../../../kit/grid-view';
import { INK } from './face';
import { EMPTY, GRID_SIZE, isOver, SQUARES, winningLines, type Line } from '../rules/grid';
import { fall } from '../../../base/motion';
import { ghostOf, piece } from './pieces';
import { animalOf, isPhonesTurn, type CatRabbitState } from '../rules/state';

const WOOD = [hex('#b9773a'), hex('#8a4f24')] as const;
const TILE = { face: [hex('#fffaea'), hex('#f7e3b5')], edge: hex('#cfa766') } as const;
const WINNING_TILE = { face: [hex('#fff59e'), hex('#ffc92e')], edge: hex('#d98a0b') } as const;
const DIGIT = hex('#c9a464');
const RED = hex('#f0304e');
const IDLE_CURSOR = hex('#7a5a3a');

/** The winning line, from its edging to its core. */
const STRIKE_COATS = {
  mono: [{ size: 2, colour: BLACK }],
  small: [
    { size: 6, colour: WHITE },
    { size: 4, colour: RED },
  ],
  large: [
    { size: 10, colour: WHITE },
    { size: 7, colour: RED },
  ],
};
const STRIKE_MS = 450;
/** In squares. */
const DROP = 0.22;
const OVERSHOOT = 0.38;

/** Where the board lies: its top left square, and the distance from one square to the next. */
interface Plan {
  first: Rect;
  pitch: number;
}

function planOf(screen: Screen, area: Rect): Plan {
  const gap = screen.pick({ mono: 1, small: 2, large: 4 });
  const rim = screen.isMono ? 0 : gap + 1;
  const pitch = Math.floor((Math.min(area.width, area.height) - 2 * rim + gap) / GRID_SIZE.width);
  const span = GRID_SIZE.width * pitch - gap;
  const { x, y } = centreIn(area, { width: span, height: span });
  return { first: rect(x, y, pitch - gap, pitch - gap), pitch };
}

function rectOf({ first, pitch }: Plan, square: number): Rect {
  const { x, y } = placeOfSquare(square, GRID_SIZE);
  return shift(first, x * pitch, y * pitch);
}

/** Mono's two pairs of lines, or else a wooden tray. */
function drawFrame(screen: Screen, { first, pitch }: Plan): void {
  const gap = pitch - first.width;
  const span = GRID_SIZE.width * pitch - gap;
  const whole = rect(first.x, first.y, span, span);
  offerSquares(screen, whole, GRID_SIZE);
  if (screen.isMono) return screen.fillRect(whole, BLACK);
  const radius = screen.pick(METRICS).radius + gap;
  fillBox(screen, inset(whole, -gap - 1), INK, radius);
  fillBox(screen, inset(whole, -gap), WOOD, radius - 1);
}

function drawTile(screen: Screen, place: Rect, isWinning: boolean): void {
  if (screen.isMono) return screen.fillRect(place, WHITE);
  const { radius } = screen.pick(METRICS);
  const { face, edge } = isWinning ? WINNING_TILE : TILE;
  fillBox(screen, place, edge, radius);
  fillBox(screen, { ...place, height: place.height - (radius >> 1) }, face, radius);
}

/** A piece, or the ghost of the one that fire would put down, or the digit that takes the square. */
function drawContents(
  screen: Screen,
  state: CatRabbitState,
  square: number,
  place: Rect,
  turnMs: number,
): void {
  const owner = state.board[square] ?? EMPTY;
  const sprite = piece(
    screen,
    animalOf(state, owner || state.turn),
    Math.round(place.width * 0.88),
  );
  if (owner !== EMPTY) {
    const height = square === state.lastSquare ? fall(turnMs) * DROP * place.height : 0;
    return drawCentred(screen, sprite, shift(place, 0, -Math.round(height)));
  }
  if (isOver(state.board)) return;
  const isAimedAt = square === squareAt(state.cursor, GRID_SIZE) && !isPhonesTurn(state);
  if (isAimedAt && !screen.isMono) return drawCentred(screen, ghostOf(sprite), place);
  screen.text(String(square + 1), place, {
    font: screen.isMono ? screen.fonts.caption : screen.fonts.title,
    colour: screen.isMono ? BLACK : DIGIT,
    align: 'centre',
  });
}

/** Strikes a line through, as far as `share` of the way, as a close row of dabs. */
function drawStrike(screen: Screen, plan: Plan, [first, , last]: Line, share: number): void {
  const from = centreOf(rectOf(plan, first));
  const to = centreOf(rectOf(plan, last));
  const steps = 2 * plan.pitch;
  const beyond = Math.round(OVERSHOOT * plan.pitch);
  const end = lerp(-beyond, steps + beyond, share);
  for (const { size, colour } of screen.pick(STRIKE_COATS)) {
    for (let step = -beyond; step <= end; step++) {
      const x = Math.round(lerp(from.x, to.x, step / steps) - size / 2);
      const y = Math.round(lerp(from.y, to.y, step / steps) - size / 2);
      fillBox(screen, rect(x, y, size, size), colour, (size - 1) >> 1);
    }
  }
}

function drawAim(screen: Screen, state: CatRabbitState, plan: Plan): void {
  const { cursor, refusalTicks } = state;
  const place = rectOf(plan, squareAt(cursor, GRID_SIZE));
  const reach = screen.pick({ mono: 2, small: 3, large: 6 });
  const sway = swayOf(screen, refusalTicks, reach);
  const frame = inset(place, screen.pick({ mono: 1, small: 2, large: 4 }));
  drawCursor(screen, shift(frame, sway, 0), isPhonesTurn(state) ? IDLE_CURSOR : RED);
  // Thin corners alone are easy to miss among mono's lines.
  if (screen.isMono && !isPhonesTurn(state)) invert(screen, place);
}

/** As large a board as fits the area, `turnMs` after the last piece was put down. */
export function drawBoard(screen: Screen, state: CatRabbitState, area: Rect, turnMs: number): void {
  const plan = planOf(screen, area);
  const lines = winningLines(state.board);
  const winningSquares = new Set(lines.flat());
  drawFrame(screen, plan);
  for (const square of SQUARES) {
    drawTile(screen, rectOf(plan, square), winningSquares.has(square));
  }
  for (const square of SQUARES) drawContents(screen, state, square, rectOf(plan, square), turnMs);
  for (const line of lines) drawStrike(screen, plan, line, easeOut(turnMs / STRIKE_MS));
  if (screen.isMono) for (const square of winningSquares) invert(screen, rectOf(plan, square));
  if (!isOver(state.board)) drawAim(screen, state, plan);
}
