// The scenery on the colour screens: a sky, a picket fence and a lawn.
import { hex, WHITE, withOpacity } from '../../../gfx/colour';
import { noise } from '../../../base/noise';
import { box, ellipse, paint, polygon, type Layer } from '../../../gfx/painter';
import { fillBox } from '../../../gfx/shapes';
import { cached, type Sprite } from '../../../gfx/sprite';
import { Surface } from '../../../gfx/surface';

const SKY = [hex('#3fa4f2'), hex('#c4efff')] as const;
const LAWN = [hex('#63c548'), hex('#2b8a35')] as const;
const BLADE = hex('#1f7530');
const PICKET = [WHITE, hex('#d6dfe8')] as const;
const PICKET_EDGE = hex('#7e93a8');
const PIXELS_PER_BLADE = 90;

const CLOUD: Layer[] = [box(5, 24, 90, 22, 11), ellipse(36, 24, 17), ellipse(60, 21, 20)].map(
  (puff) => [puff, hex('#f2fbff')],
);

/** One picket with its share of the rails, three times as tall as it is wide. */
const FENCE: Layer[] = [
  [box(-10, 85, 120, 26), PICKET[1], PICKET_EDGE],
  [box(-10, 205, 120, 26), PICKET[1], PICKET_EDGE],
  [polygon(0, [16, 50], [50, 10], [84, 50], [84, 310], [16, 310]), PICKET, PICKET_EDGE],
];

/** A picture that is made once for each size. */
function backdrop(fill: (sprite: Surface) => void): (width: number, height: number) => Sprite {
  const pictures = cached((width: number) =>
    cached((height: number) => {
      const sprite = new Surface(width, height);
      fill(sprite);
      return sprite;
    }),
  );
  return (width, height) => pictures(width)(height);
}

export const sky = backdrop((sprite) => {
  const { width, height } = sprite;
  fillBox(sprite, sprite.bounds, SKY);
  const cloud = paint(CLOUD, width >> 2, width >> 3);
  sprite.blit(cloud, -(width >> 4), Math.round(height * 0.12));
  sprite.blit(cloud, Math.round(width * 0.8), Math.round(height * 0.26));
});

export const lawn = backdrop((sprite) => {
  const { width, height } = sprite;
  fillBox(sprite, sprite.bounds, LAWN);
  for (let blade = 0; blade < (width * height) / PIXELS_PER_BLADE; blade++) {
    const x = Math.floor(noise(blade, 1) * width);
    const y = Math.floor(noise(blade, 2) * height);
    sprite.fill(x, y, 1, 2 + (blade % 2), withOpacity(blade % 3 === 0 ? WHITE : BLADE, 0.35));
  }
});

export const fence = backdrop((sprite) => {
  const picket = paint(FENCE, Math.round(sprite.height / 3), sprite.height);
  for (let x = 0; x < sprite.width; x += picket.width) sprite.blit(picket, x, 0);
});
