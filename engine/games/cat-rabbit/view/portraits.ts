import { paint } from '../../../gfx/painter';
import type { Screen } from '../../../gfx/screen';
import { cached, spriteFrom, type Sprite } from '../../../gfx/sprite';
import type { Animal, Mood } from '../rules/cast';
import { catLayers } from './cat';
import { monoPortrait } from './mono-portraits';
import { rabbitLayers } from './rabbit';

export const PORTRAIT_LAYERS = { cat: catLayers, rabbit: rabbitLayers };

const portraits = cached((animal: Animal) =>
  cached((mood: Mood) =>
    cached((size: number | 'mono') =>
      size === 'mono' ? monoPortrait(animal, mood) : paint(PORTRAIT_LAYERS[animal](mood), size),
    ),
  ),
);

const mirrored = cached((sprite: Sprite) =>
  spriteFrom(sprite.width, sprite.height, (x, y) => sprite.pixelAt(sprite.width - 1 - x, y)),
);

interface Pose {
  animal: Animal;
  mood: Mood;
  facing: 'left' | 'right';
}

/** So many pixels square in colour. Mono has one size. */
export function portrait(screen: Screen, { animal, mood, facing }: Pose, size: number): Sprite {
  const sprite = portraits(animal)(mood)(screen.isMono ? 'mono' : size);
  return facing === 'left' ? mirrored(sprite) : sprite;
}
