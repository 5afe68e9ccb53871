import { Animation } from '../../../gfx/animation';
import { WHITE } from '../../../gfx/colour';
import type { Point, Size } from '../../../base/geometry';
import { paint, type Layer } from '../../../gfx/painter';
import { cached, mirrored, outlined, pixelArt, tilted } from '../../../gfx/sprite';
import type { Shot } from './shot';

/** One thing's pictures. Its size is in world units. */
export interface Art extends Size {
  /** `spin` runs from 0 to 1 through its animation. */
  layers(spin: number): Layer[];
  mono: string;
  /** How far above its body's centre the picture's centre is. */
  lift?: number;
}

const FRAMES = 3;
const CYCLE_MS = 240;

interface Pose {
  facing?: 1 | -1;
  /** -1 with its nose up, 1 with its nose down. */
  pitch?: number;
  /** The time that its animation goes by. */
  ms?: number;
}

/** Pixels that the nose drops at full pitch, at one pixel to the unit. */
const PITCH_DROP = 3;

/** A scale of 0 stands for mono. */
const animations = cached((art: Art) =>
  cached((scale: number) =>
    cached((facing: number) =>
      cached(
        (drop: number) =>
          new Animation(FRAMES, CYCLE_MS, (spin) => {
            const level =
              scale === 0
                ? outlined(pixelArt(art.mono), WHITE)
                : paint(
                    art.layers(spin),
                    Math.round(art.width * scale),
                    Math.ceil(art.height * scale),
                  );
            const sprite = tilted(level, drop);
            return facing < 0 ? mirrored(sprite) : sprite;
          }),
      ),
    ),
  ),
);

export function drawArt(
  { screen, camera }: Shot,
  art: Art,
  { x, y }: Point,
  pose: Pose = {},
): void {
  const place = { x, y: y - (art.lift ?? 0) };
  if (!camera.sees(place, art.width)) return;
  const scale = screen.isMono ? 0 : camera.scale;
  const drop = Math.round((pose.pitch ?? 0) * PITCH_DROP * scale);
  camera.draw(screen, animations(art)(scale)(pose.facing ?? 1)(drop).looping(pose.ms ?? 0), place);
}
