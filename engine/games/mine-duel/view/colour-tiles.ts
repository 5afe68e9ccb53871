import { darken, hex, lighten, mix, WHITE, type Colour } from '../../../gfx/colour';
import { FONTS } from '../../../gfx/font';
import { rect } from '../../../base/geometry';
import { box, paint } from '../../../gfx/painter';
import { fillBox, type Fill } from '../../../gfx/shapes';
import { cached, drawCentred, pixelArt, type Sprite } from '../../../gfx/sprite';
import { Surface } from '../../../gfx/surface';
import type { Player } from '../../../kit/players';
import { clothOf, COLOURS, GOLD, INK, mineLayers, sheen } from './art';
import { TINY_DIGITS, type Tileset } from './tileset';

export const TURF = hex('#4fb06d');
export const TURF_LINE = hex('#2c7a4b');
export const SAND = hex('#f8eccb');
const SAND_LINE = hex('#dcc89a');

const DIGIT_COLOURS = ['#1650c8', '#13752e', '#cc1f1f', '#5b21a8', '#8a3d0a', '#08707c'].map(hex);

/** Below this pitch a square's art is drawn by hand. */
const PAINTED_FROM = 9;
const BOLD_FROM = 13;

const TINY_FLAGS = {
  1: '.##### .####. .####. .##### .#.... .#....',
  2: '.#.... .###.. .##### .###.. .#.... .#....',
};
const TINY_MINE = '#.#.# .###. ##o## .###. #.#.#';

function tile(pitch: number, line: Colour, fill: Fill, picture?: Sprite): Sprite {
  const sprite = new Surface(pitch, pitch);
  const face = rect(1, 1, pitch - 1, pitch - 1);
  sprite.fillRect(sprite.bounds, line);
  fillBox(sprite, face, fill);
  if (picture) drawCentred(sprite, picture, face);
  return sprite;
}

/** Lit from the top left. */
function turfTile(pitch: number, colour: Colour): Sprite {
  const sprite = tile(pitch, TURF_LINE, [lighten(colour, 0.08), darken(colour, 0.05)]);
  if (pitch >= PAINTED_FROM) {
    sprite.fill(1, pitch - 1, pitch - 1, 1, darken(colour, 0.14));
    sprite.fill(pitch - 1, 1, 1, pitch - 1, darken(colour, 0.14));
    sprite.fill(1, 1, 1, pitch - 2, lighten(colour, 0.22));
  }
  sprite.fill(1, 1, pitch - 2, 1, lighten(colour, 0.3));
  return sprite;
}

function digit(pitch: number, count: number): Sprite | undefined {
  if (count === 0) return undefined;
  const colour = DIGIT_COLOURS[count - 1] ?? INK;
  if (pitch < PAINTED_FROM) return pixelArt(TINY_DIGITS[count] ?? '', { '#': colour });
  const font = pitch < BOLD_FROM ? FONTS.bold7 : FONTS.bold10;
  const sprite = new Surface(font.widthOf(String(count)), font.capHeight);
  font.draw(sprite, String(count), 0, 0, colour);
  return sprite;
}

function plainFlag(pitch: number, player: Player, colour: Colour): Sprite {
  if (pitch < PAINTED_FROM) return pixelArt(TINY_FLAGS[player], { '#': colour });
  const pixel = 100 / (pitch - 1);
  const pole = box(Math.round(20 / pixel) * pixel, 14, pixel, 76);
  return paint(
    [
      [clothOf(player), colour],
      [pole, colour],
    ],
    pitch - 1,
  );
}

function countTiles(pitch: number, ground: Colour): Sprite[] {
  return TINY_DIGITS.map((_, count) => tile(pitch, SAND_LINE, ground, digit(pitch, count)));
}

function playerTiles(pitch: number, player: Player) {
  const colour = COLOURS[player];
  return {
    flag: tile(pitch, darken(colour, 0.4), sheen(colour), plainFlag(pitch, player, WHITE)),
    lastFlag: tile(pitch, colour, WHITE, plainFlag(pitch, player, colour)),
    lastCounts: countTiles(pitch, mix(WHITE, colour, 0.2)),
  };
}

export const colourTiles = cached((pitch: number): Tileset => {
  const mine =
    pitch < PAINTED_FROM
      ? pixelArt(TINY_MINE, { '#': INK, o: WHITE })
      : paint(mineLayers(50, 50, 22), pitch - 1);
  return {
    turf: [turfTile(pitch, TURF), turfTile(pitch, darken(TURF, 0.08))],
    counts: countTiles(pitch, SAND),
    mine: tile(pitch, TURF_LINE, lighten(GOLD, 0.3), mine),
    1: playerTiles(pitch, 1),
    2: playerTiles(pitch, 2),
  };
});
