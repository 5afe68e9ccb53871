import { follow } from '../../../gfx/camera';
import type { Point, Rect } from '../../../base/geometry';
import type { BySize, Screen } from '../../../gfx/screen';
import { extentOf, hedgeThickness, type Plan } from './hedges';

/** In pixels to a room: the least that can be read, and what a maze scrolls at if it cannot have that. */
const PITCHES: BySize<{ least: number; scrolling: number }> = {
  mono: { least: 5, scrolling: 5 },
  small: { least: 5, scrolling: 8 },
  large: { least: 9, scrolling: 13 },
};

const TALL_PITCHES = { least: 12, scrolling: 19 };

const pitchesOn = (screen: Screen) => (screen.isTall ? TALL_PITCHES : screen.pick(PITCHES));

/** A room and a hedge need a pixel each. */
export const LEAST_PITCH_WITH_HEDGES = 2;

/** The pitch at which the whole maze fits. Only below the least with hedges is it a fraction. */
function fittingPitch(screen: Screen, size: number, view: Rect): number {
  const side = Math.min(view.width, view.height);
  let pitch = Math.floor(side / size);
  while (pitch > 0 && extentOf(size, pitch, screen.isMono) > side) pitch--;
  return pitch >= LEAST_PITCH_WITH_HEDGES ? pitch : (side - 2) / size;
}

export function scrolls(screen: Screen, size: number, view: Rect): boolean {
  return fittingPitch(screen, size, view) < pitchesOn(screen).least;
}

/** Lays the maze out whole, or else round `focus`, which is in rooms. */
export function planOf(screen: Screen, size: number, view: Rect, focus: Point | null): Plan {
  const pitch =
    focus && scrolls(screen, size, view)
      ? pitchesOn(screen).scrolling
      : fittingPitch(screen, size, view);
  const extent = Math.round(extentOf(size, pitch, screen.isMono));
  const centre = { x: ((focus?.x ?? 0) + 0.5) * pitch, y: ((focus?.y ?? 0) + 0.5) * pitch };
  const corner = follow(view, { width: extent, height: extent }, centre);
  return { ...corner, pitch, hedge: hedgeThickness(pitch, screen.isMono) };
}

/** The top left corner of something `width` across in the middle of a room, along one axis. */
export function offsetIn({ pitch, hedge }: Plan, rooms: number, width: number): number {
  return Math.floor(rooms * pitch + hedge + (pitch - hedge - width) / 2);
}
