// Each picture has a clear pixel all round it, so that marks between squares hide nothing.
import { WHITE } from '../../../gfx/colour';
import { pixelArt, type Sprite } from '../../../gfx/sprite';
import { Surface } from '../../../gfx/surface';
import { TINY_DIGITS, type Tileset } from './tileset';

export const MONO_PITCH = 8;

function tile(art: string): Sprite {
  const sprite = new Surface(MONO_PITCH, MONO_PITCH);
  sprite.fillRect(sprite.bounds, WHITE);
  sprite.blit(pixelArt(art), 2, 2);
  return sprite;
}

const turf = tile('#.#.# ..... #.#.# ..... #.#.#');
const counts = TINY_DIGITS.map(tile);

function playerTiles(art: string) {
  const flag = tile(art);
  return { flag, lastFlag: flag, lastCounts: counts };
}

/** Player 1's flag is solid and player 2's is hollow. */
export const MONO_TILES: Tileset = {
  turf: [turf, turf],
  counts,
  mine: tile('#.#.# .###. ##### .###. #.#.#'),
  1: playerTiles('##### ####. ##### #.... #....'),
  2: playerTiles('##... #.##. #...# #.##. ##...'),
};
