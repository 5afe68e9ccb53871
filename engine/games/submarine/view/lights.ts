// In dark water the plants glow, and the boat's lamp is lit.
import { hex, withOpacity, type Colour } from '../../../gfx/colour';
import { lengthOf, type Point } from '../../../base/geometry';
import { cached, mirrored, spriteFrom } from '../../../gfx/sprite';
import type { Shot } from './shot';
import { isDark } from './waters';

const HALO = { radius: 20, opacity: 0.4 };
const BEAM = { length: 96, width: 56, from: 12, opacity: 0.36, colour: hex('#fff6c8') };

const halos = cached((colour: Colour) =>
  cached((radius: number) =>
    spriteFrom(2 * radius, 2 * radius, (x, y) => {
      const near = Math.max(0, 1 - lengthOf(x + 0.5 - radius, y + 0.5 - radius) / radius);
      return withOpacity(colour, HALO.opacity * near ** 2);
    }),
  ),
);

const beams = cached((scale: number) => {
  const [length, width] = [Math.round(BEAM.length * scale), Math.round(BEAM.width * scale)];
  const right = spriteFrom(length, width, (x, y) => {
    const along = x / length;
    const off = Math.abs((2 * y + 1) / width - 1) / (0.12 + 0.88 * along);
    return withOpacity(BEAM.colour, BEAM.opacity * (1 - along) * Math.max(0, 1 - off ** 4));
  });
  return { right, left: mirrored(right) };
});

export function drawHalo({ screen, camera, water }: Shot, place: Point, colour: Colour): void {
  if (screen.isMono || !isDark(water)) return;
  camera.draw(screen, halos(colour)(Math.round(HALO.radius * camera.scale)), place);
}

export function drawLamp({ screen, camera, water }: Shot, boat: Point & { facing: number }): void {
  if (screen.isMono || !isDark(water)) return;
  const middle = { x: boat.x + boat.facing * (BEAM.from + BEAM.length / 2), y: boat.y };
  camera.draw(screen, beams(camera.scale)[boat.facing < 0 ? 'left' : 'right'], middle);
}
