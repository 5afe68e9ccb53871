import type { ScreenSpec, WALLPAPERS } from '../../common/skin';
import { darken, lighten, mix, WHITE, type Colour } from '../gfx/colour';
import { clamp, lengthOf } from '../base/geometry';
import { noise } from '../base/noise';
import type { Screen } from '../gfx/screen';
import { colourAt, type Fill } from '../gfx/shapes';
import { spriteFrom, type Sprite } from '../gfx/sprite';

/** How many layers of tint lie on a place, given in widths of the screen from its bottom left. */
type Pattern = (across: number, up: number) => number;

/** Edges are softened over this share of the screen's width. */
const SOFTNESS = 1 / 200;

const isBelow = (value: number, edge: number) => clamp((edge - value) / SOFTNESS, 0, 1);
const fraction = (value: number) => value - Math.floor(value);
/** Patterns thin out upwards, so that the first rows of a list are on plain ground. */
const fading = (up: number) => clamp(1.1 - up, 0, 1);

const RIBBONS = [
  { level: 0.4, sway: 0.12, phase: 0.4 },
  { level: 0.27, sway: 0.09, phase: 2.6 },
  { level: 0.13, sway: 0.07, phase: 4.4 },
];

const BUBBLES = Array.from({ length: 11 }, (_, bubble) => ({
  x: fraction(0.13 + bubble * 0.382),
  y: 0.12 + 0.62 * noise(bubble, 1) ** 2,
  radius: 0.05 + 0.11 * noise(bubble, 2),
}));

const PATTERNS: Record<(typeof WALLPAPERS)[number], Pattern> = {
  waves: (across, up) =>
    RIBBONS.reduce(
      (sum, { level, sway, phase }) =>
        sum + isBelow(up, level - sway * Math.sin(phase + 4 * across)),
      0,
    ),
  stripes: (across, up) => (fraction(9 * (across - up)) < 0.5 ? 1.8 : 0.4) * fading(up),
  bubbles: (across, up) =>
    BUBBLES.reduce(
      (sum, { x, y, radius }) => sum + isBelow(lengthOf(across - x, up - y), radius),
      0,
    ),
  blocks(across, up) {
    const [column, row] = [Math.floor(8 * across), Math.floor(8 * up)];
    return Math.round(3 * noise(column, row) * fading(row / 6));
  },
  rays: (across, up) =>
    (fraction(3.2 * Math.atan2(up, 1 - across)) < 0.5 ? 2.2 : 0.5) *
    fading(0.7 * lengthOf(1 - across, up)),
  chevrons: (across, up) =>
    (fraction(4 * (up + Math.abs(fraction(2 * across) - 0.5) / 2)) < 0.5 ? 2 : 0.3) * fading(up),
  quilt: (across, up) =>
    1.3 * (fraction(6 * (up + across)) + fraction(6 * (up - across))) * fading(1.4 * up),
  ripples(across, up) {
    const reach = lengthOf(across - 0.8, up - 0.15);
    return 3 * fraction(5 * reach) ** 2 * fading(0.7 * reach);
  },
};

interface Look {
  ground: Fill;
  tint: Colour;
  tintPerLayer: number;
}

function paintWallpaper({ spec, width, height, isMono }: Screen, look: Look): Sprite {
  if (spec.depth === 1 || isMono) return spriteFrom(width, height, () => WHITE);
  const pattern = PATTERNS[spec.theme.wallpaper];
  const { ground, tint, tintPerLayer } = look;
  return spriteFrom(width, height, (x, y) =>
    mix(
      colourAt(ground, y / height),
      tint,
      tintPerLayer * pattern(x / width, (height - y) / width),
    ),
  );
}

function wallpaper(lookOf: (theme: Screen['theme']) => Look): (screen: Screen) => void {
  const painted = new WeakMap<ScreenSpec, Sprite>();
  return (screen) => {
    const picture = painted.get(screen.spec) ?? paintWallpaper(screen, lookOf(screen.theme));
    painted.set(screen.spec, picture);
    screen.copy(picture, 0, 0);
  };
}

/** Faint, behind a page's text. */
export const drawWallpaper = wallpaper(({ backgroundTop, backgroundBottom, bar, accent }) => ({
  ground: [backgroundTop, backgroundBottom],
  tint: mix(bar, accent, 0.2),
  tintPerLayer: 0.1,
}));

/** At full strength, in the colour of the bars. */
export const drawIdleWallpaper = wallpaper(({ bar, accent }) => ({
  ground: [darken(bar, 0.3), lighten(bar, 0.08)],
  tint: lighten(accent, 0.1),
  tintPerLayer: 0.2,
}));
