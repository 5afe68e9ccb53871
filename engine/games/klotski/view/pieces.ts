import { BLACK, WHITE, withOpacity } from '../../../gfx/colour';
import { clamp, easeOut, inset, lerp, shift, type Rect } from '../../../base/geometry';
import { shake } from '../../../base/motion';
import type { Screen } from '../../../gfx/screen';
import { fillBox } from '../../../gfx/shapes';
import { msIn } from '../../../base/time';
import { isSolved, type Piece } from '../rules/grid';
import { glideMs } from '../rules/moves';
import { chosenPiece, type KlotskiState } from '../rules/state';
import { lookOf, type Look } from './moods';
import { INK } from './palette';
import { colourTile, cornerRadius, monoTile, sizeOf, type Casting } from './tiles';
import { rectOf, type Yard } from './board';

/** The general waits at the gate for a moment, and then runs for it. */
const ESCAPE = { afterMs: 550, ms: 650, squares: 3 };

export interface Scene {
  yard: Yard;
  state: KlotskiState;
  /** Since the run ended, which stops its own ticks. */
  endedMs: number;
}

function placeOf({ yard, state, endedMs }: Scene, piece: Piece): Rect {
  const { glide, lastMoved, pieces } = state;
  const home = rectOf(yard, piece.square, sizeOf(piece.kind, yard.cell));
  if (!glide || piece !== pieces[lastMoved ?? -1]) return home;
  const { route } = glide;
  // A tick ahead, so that the very first frame shows the piece on its way.
  const along = easeOut((msIn(glide.ticks + 1) + endedMs) / glideMs(route)) * (route.length - 1);
  const from = rectOf(yard, route[Math.floor(along)] ?? piece.square);
  const to = rectOf(yard, route[Math.ceil(along)] ?? piece.square);
  return {
    ...home,
    x: Math.round(lerp(from.x, to.x, along % 1)),
    y: Math.round(lerp(from.y, to.y, along % 1)),
  };
}

export function drawTile(
  screen: Screen,
  casting: Casting,
  look: Look,
  place: Rect,
  isChosen = false,
): void {
  const tile = screen.isMono
    ? monoTile({ kind: casting.kind, look, isInverted: isChosen })
    : colourTile(casting, look);
  screen.blit(tile, place.x, place.y);
}

function drawPiece(
  screen: Screen,
  { yard, state }: Scene,
  piece: Piece,
  place: Rect,
  isChosen = false,
): void {
  const casting = { kind: piece.kind, variant: state.pieces.indexOf(piece), cell: yard.cell };
  drawTile(screen, casting, lookOf(state, piece), place, isChosen);
}

/** It has a white rim, and in hand it rises over its shadow. */
function drawChosen(screen: Screen, scene: Scene, piece: Piece): void {
  const { bump, isHeld } = scene.state;
  const { cell } = scene.yard;
  let place = placeOf(scene, piece);
  if (bump && !screen.isCalm) {
    const jolt = Math.round((shake(msIn(bump.ticks)) * cell) / 10);
    place = bump.axis === 'x' ? shift(place, jolt, 0) : shift(place, 0, jolt);
  }
  if (!screen.isMono) {
    const rim = screen.pick({ mono: 0, small: 2, large: 3 });
    const radius = cornerRadius(cell) + rim + 1;
    if (isHeld) {
      fillBox(screen, shift(inset(place, -rim), rim, rim), withOpacity(BLACK, 0.55), radius);
      place = shift(place, -1, -rim);
    }
    fillBox(screen, inset(place, -rim - 1), INK, radius + 1);
    fillBox(screen, inset(place, -rim), WHITE, radius);
  }
  drawPiece(screen, scene, piece, place, true);
}

function drawEscape(screen: Screen, scene: Scene, general: Piece): void {
  const share = screen.isCalm ? 0 : clamp((scene.endedMs - ESCAPE.afterMs) / ESCAPE.ms, 0, 1);
  const drop = Math.round(share ** 2 * ESCAPE.squares * scene.yard.cell);
  drawPiece(screen, scene, general, shift(placeOf(scene, general), 0, drop));
}

export function drawPieces(screen: Screen, scene: Scene): void {
  const { pieces } = scene.state;
  const chosen = chosenPiece(scene.state);
  for (const piece of pieces) {
    if (piece !== chosen) drawPiece(screen, scene, piece, placeOf(scene, piece));
  }
  // Only the general's own slide ends a run, so the cursor is then on him.
  (isSolved(pieces) ? drawEscape : drawChosen)(screen, scene, chosen);
}
