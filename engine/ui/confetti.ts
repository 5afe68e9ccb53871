import { BLACK, hex, WHITE } from '../gfx/colour';
import { bottomOf, type Rect } from '../base/geometry';
import { noise } from '../base/noise';
import type { Screen } from '../gfx/screen';

const COLOURS = ['#ff4d6d', '#ffd23f', '#3bceff', '#ffffff', '#b983ff', '#7dff8a'].map(hex);

/** In heights of the area a second, and a second squared. */
const SLOWEST_THROW = 1.7;
const GRAVITY = 4.2;

/** Paper thrown up from the two bottom corners, `elapsedMs` ago. */
export function drawConfetti(screen: Screen, area: Rect, elapsedMs: number): void {
  if (screen.isCalm) return;
  const { count, size } = screen.pick({
    mono: { count: 16, size: 2 },
    small: { count: 50, size: 2 },
    large: { count: 90, size: 4 },
  });
  const seconds = elapsedMs / 1000;
  for (let piece = 0; piece < count; piece++) {
    const across = (0.1 + 0.8 * noise(piece, 1)) * seconds;
    const up = (SLOWEST_THROW + 1.2 * noise(piece, 2)) * seconds - (GRAVITY / 2) * seconds ** 2;
    const x = area.x + Math.round(area.width * (piece % 2 === 0 ? across : 1 - across));
    const y = bottomOf(area) - Math.round(area.height * up);
    const tumble = 1 + Math.round((size - 1) * Math.abs(Math.sin(piece + seconds * 9)));
    if (screen.isMono) screen.fill(x - 1, y - 1, size + 2, tumble + 2, WHITE);
    screen.fill(
      x,
      y,
      size,
      tumble,
      screen.isMono ? BLACK : (COLOURS[piece % COLOURS.length] ?? WHITE),
    );
  }
}
