// The pointer on a simulated phone. Places are in shares of the LCD's sides.
import type { Point } from '../../engine/base/geometry';
import type { Simulator } from '../../engine/simulator';

export function click({ phone }: Simulator, place: Point): void {
  phone.point({ kind: 'press', ...place });
  phone.point({ kind: 'lift' });
}

/** The first place where the screen offers a row or a square. */
export function placeOfIndex({ phone }: Simulator, index: number): Point {
  const { screen } = phone;
  phone.frame();
  for (let y = 0; y < screen.height; y++) {
    for (let x = 0; x < screen.width; x++) {
      if (screen.targetAt({ x, y })?.index !== index) continue;
      return { x: (x + 0.5) / screen.width, y: (y + 0.5) / screen.height };
    }
  }
  throw new Error(`Nothing on the screen has the index ${index}.`);
}
