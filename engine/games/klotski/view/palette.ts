import { hex, type Colour } from '../../../gfx/colour';
import type { Kind } from '../rules/grid';

export const INK = hex('#22141c');
export const GOLD = [hex('#fff08a'), hex('#f0a81e')] as const;
export const HINT = hex('#7dffe4');

export const TILE_COLOURS: Record<Kind, Colour> = {
  general: hex('#e03a34'),
  upright: hex('#3f86dd'),
  lying: hex('#3fae62'),
  soldier: hex('#f2b83a'),
};
