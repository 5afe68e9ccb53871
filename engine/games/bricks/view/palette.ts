import { hex, WHITE, type Colour } from '../../../gfx/colour';

/** In the order of the kinds: aquamarine, citrine, amethyst, emerald, ruby, sapphire and amber. */
const JEWELS = ['#14cfe0', '#ffd21f', '#b24df2', '#1fd165', '#f52a55', '#3570ff', '#ff8419'].map(
  hex,
);

export const STONE = hex('#8a8fb0');
export const NIGHT = hex('#08061a');
export const GOLD = hex('#ffd772');
export const OLD_GOLD = hex('#a86f24');
export const LILAC = hex('#c3b8f5');
export const ALARM = hex('#ff2447');

export function colourOf(brick: number): Colour {
  return JEWELS[brick - 1] ?? WHITE;
}
