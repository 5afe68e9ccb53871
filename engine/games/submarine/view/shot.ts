import { Camera } from '../../../gfx/camera';
import type { Point, Rect } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import type { MissionId } from '../rules/missions';
import { seaOf, TILE, type Sea } from '../rules/sea';
import { WATERS, type Water } from './waters';

/** Every screen shows about this much of the sea from side to side, whatever its pixels. */
const UNITS_ACROSS = 240;

/** One frame's view of the sea: what every layer is drawn through. */
export interface Shot {
  screen: Screen;
  camera: Camera;
  sea: Sea;
  water: Water;
  ambientMs: number;
}

export function frameShot(
  screen: Screen,
  area: Rect,
  mission: MissionId,
  focus: Point,
  ambientMs: number,
): Shot {
  const sea = seaOf(mission);
  // Tiles must be whole pixels.
  const scale = Math.floor((TILE * area.width) / UNITS_ACROSS) / TILE;
  return {
    screen,
    camera: new Camera(area, scale, sea, focus),
    sea,
    water: WATERS[sea.mission.water],
    ambientMs,
  };
}

/** The numbers of the cells, `pitch` units wide from `offset`, that are in view or next to it. */
export function cellsInView({ camera }: Shot, pitch: number, offset = 0): number[] {
  const { x, width } = camera.seen;
  const first = Math.floor((x - offset) / pitch) - 1;
  return Array.from({ length: Math.ceil(width / pitch) + 3 }, (_, index) => first + index);
}
