// The pictures of squares. Each has a line of the grid along its top and its left.
import type { Sprite } from '../../../gfx/sprite';
import type { Player } from '../../../kit/players';

/** The least pitch at which a digit can be read. */
export const LEAST_PITCH = 7;

interface PlayerTiles {
  flag: Sprite;
  /** How the player's last dig looks, by what it found. */
  lastFlag: Sprite;
  lastCounts: Sprite[];
}

export interface Tileset extends Record<Player, PlayerTiles> {
  /** Laid as on a chessboard. */
  turf: readonly [Sprite, Sprite];
  counts: Sprite[];
  /** A mine that nobody found. */
  mine: Sprite;
}

/** For the smallest squares. They are wider than the smallest font, and so easier to tell apart. */
export const TINY_DIGITS = [
  '.... .... .... .... ....',
  '.##. ###. .##. .##. ####',
  '###. ...# .##. #... ####',
  '###. ...# .##. ...# ###.',
  '#.#. #.#. #### ..#. ..#.',
  '#### #... ###. ...# ###.',
  '.##. #... ###. #..# .##.',
  '#### ...# ..#. .#.. .#..',
  '.##. #..# .##. #..# .##.',
];
